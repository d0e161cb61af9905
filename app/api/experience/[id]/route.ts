import { route } from '@/lib/server/http/route';
import { deleteExperience } from '@/lib/server/operations/delete-experience';

export const DELETE = route(({ app, id, query }) => deleteExperience(app, id, query));
