import { route } from '@/lib/server/http/route';
import { listTools } from '@/lib/server/toolbox/list-tools';

export const GET = route(async ({ app }) => ({ tools: listTools(app.config.mcp.servers.length > 0) }));
