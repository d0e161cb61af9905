import { route } from '@/lib/server/http/route';
import { getStats } from '@/lib/server/operations/get-stats';

export const GET = route(({ app, query }) => getStats(app, query));
