import { route } from '@/lib/server/http/route';
import { getHealth } from '@/lib/server/operations/get-health';

export const GET = route(({ app }) => getHealth(app), { openTo: 'anyone' });
