import { readJson } from '@/lib/server/http/read-body';
import { route } from '@/lib/server/http/route';
import { rateTask } from '@/lib/server/operations/rate-task';

export const POST = route(async ({ app, id, request }) => rateTask(app, id, await readJson(request)));
