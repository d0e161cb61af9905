import { route } from '@/lib/server/http/route';
import { cancelTask } from '@/lib/server/operations/cancel-task';

export const POST = route(({ app, id }) => cancelTask(app, id));
