import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { createTask } from '@/lib/server/operations/create-task';
import { listTasks } from '@/lib/server/operations/list-tasks';

export const GET = route(({ app, query }) => listTasks(app, query));

export const POST = route(
  async ({ app, request }) =>
    createTask(app, await readJson(request), request.headers.get('idempotency-key') || undefined),
  { status: 202 },
);
