import { route } from '@/lib/server/http/route';
import { getTrace } from '@/lib/server/operations/get-trace';

export const GET = route(({ app, id, query }) => getTrace(app, id, query));
