import { route } from '@/lib/server/http/route';
import { listTemplates } from '@/lib/server/operations/list-templates';

export const GET = route(({ app, query }) => listTemplates(app, query));
