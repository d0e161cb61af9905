import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';
import { openArtifact } from '@/lib/server/operations/open-artifact';

export const GET = route(async ({ app, id }) => download(await openArtifact(app, id)), { openTo: 'link' });
