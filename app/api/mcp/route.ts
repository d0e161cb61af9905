import { route } from '@/lib/server/http/route';
import { refuseStream, serveHttp } from '@/lib/server/mcp/serve-http';

export const POST = route(({ app, request }) => serveHttp(app, request));
export const GET = route(async () => refuseStream());
export const DELETE = GET;
