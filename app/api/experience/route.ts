import { route } from '@/lib/server/http/route';
import { listExperience } from '@/lib/server/operations/list-experience';

export const GET = route(({ app, query }) => listExperience(app, query));
