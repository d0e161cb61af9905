import { identify } from '@/lib/server/http/identify';
import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { signIn, signOut } from '@/lib/server/http/session';

export const GET = route(async ({ app, request }) => ({
  namespace: app.namespace,
  signed_in: (await identify(app, request)).isSignedIn,
}));

export const POST = route(async ({ app, request }) => signIn(app, request, await readJson(request)), {
  openTo: 'anyone',
});

export const DELETE = route(async ({ app, request }) => signOut(app, request));
