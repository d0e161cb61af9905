import { postTool } from '@/lib/server/http/post-tool';
import { route } from '@/lib/server/http/route';

export const POST = route(({ app, id, request }) => postTool(app, id, request));
