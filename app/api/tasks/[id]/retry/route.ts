import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { retryTask } from '@/lib/server/operations/retry-task';

export const POST = route(async ({ app, id, request }) => retryTask(app, id, await readJson(request, {})), {
  status: 202,
});
