import { route } from '@/lib/server/http/route';
import { listServers } from '@/lib/server/operations/list-servers';

export const GET = route(({ app }) => listServers(app));
