import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';
import { readArtifact } from '@/lib/server/operations/read-artifact';

export const GET = route(async ({ app, id }) => download(await readArtifact(app, id)));
