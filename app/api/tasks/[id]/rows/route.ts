import { route } from '@/lib/server/http/route';
import { listRows } from '@/lib/server/operations/list-rows';

export const GET = route(({ app, id, query }) => listRows(app, id, query));
