import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { repeatTask } from '@/lib/server/operations/repeat-task';

export const POST = route(async ({ app, id, request }) => repeatTask(app, id, await readJson(request)), {
  status: 202,
});
