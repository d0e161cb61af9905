import { route } from '@/lib/server/http/route';
import { listProviders } from '@/lib/server/operations/list-providers';

export const GET = route(({ app }) => listProviders(app));
