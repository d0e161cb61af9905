import { route } from '@/lib/server/http/route';
import { retryTask } from '@/lib/server/operations/retry-task';

export const POST = route(({ app, id }) => retryTask(app, id), { status: 202 });
