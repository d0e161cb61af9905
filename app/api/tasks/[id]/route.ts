import { route } from '@/lib/server/http/route';
import { deleteTask } from '@/lib/server/operations/delete-task';
import { getTask } from '@/lib/server/operations/get-task';

export const GET = route(({ app, id }) => getTask(app, id));

export const DELETE = route(({ app, id }) => deleteTask(app, id));
