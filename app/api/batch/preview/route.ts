import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { previewBatch } from '@/lib/server/operations/preview-batch';

export const POST = route(async ({ app, request, query }) => previewBatch(app, await readJson(request), query));
