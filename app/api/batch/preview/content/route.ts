import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';
import { previewRow } from '@/lib/server/operations/preview-batch';

export const GET = route(async ({ app, query }) => download(await previewRow(app, query)));
