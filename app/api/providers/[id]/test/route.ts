import { route } from '@/lib/server/http/route';
import { testProvider } from '@/lib/server/operations/test-provider';

export const POST = route(({ app, id, request }) => testProvider(app, id, request.signal));
