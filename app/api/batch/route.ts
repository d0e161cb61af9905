import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { createBatch } from '@/lib/server/operations/create-batch';

export const POST = route(async ({ app, request }) => createBatch(app, await readJson(request)), { status: 202 });
