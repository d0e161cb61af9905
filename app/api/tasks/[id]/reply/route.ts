import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { replyTask } from '@/lib/server/operations/reply-task';

export const POST = route(async ({ app, id, request }) => replyTask(app, id, await readJson(request)), { status: 202 });
