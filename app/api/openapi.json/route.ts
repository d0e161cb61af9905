import { route } from '@/lib/server/http/route';
import { describeApi } from '@/lib/server/openapi/describe-api';

export const GET = route(async () => describeApi());
