import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { changeArtifact } from '@/lib/server/operations/change-artifact';
import { getArtifact } from '@/lib/server/operations/get-artifact';

export const GET = route(({ app, id }) => getArtifact(app, id));

export const PATCH = route(async ({ app, id, request }) => changeArtifact(app, id, await readJson(request)));
