import { describeError, type ErrorCode } from '@/lib/core/errors';
import { type App, sharedApp } from '../app';
import { refuseForeign, requireKey } from './guard';
import { requireSignature } from './signed-links';

export const statuses: Record<ErrorCode, number> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  cancelled: 409,
  lease_lost: 409,
  waiting: 409,
  context_exceeded: 413,
  gone: 410,
  too_large: 413,
  unsupported: 422,
  model_required: 422,
  budget_exceeded: 422,
  internal: 500,
  model_failed: 502,
  bad_reply: 502,
  download_failed: 502,
  timeout: 504,
};

interface Call {
  app: App;
  request: Request;
  /** The path's `[id]`, where it has one. */
  id: string;
  query: Record<string, string>;
}

type Handler = (request: Request, context: { params: Promise<{ id?: string }> }) => Promise<Response>;

/** Guards a route, and turns what it throws into a refusal. A result that is no `Response` is sent as JSON. */
export function route(
  handle: (call: Call) => Promise<unknown>,
  { status = 200, isPublic = false, takesLinks = false } = {},
): Handler {
  const headers = { 'cache-control': 'no-store' };
  return async (request, context) => {
    try {
      const app = await sharedApp();
      refuseForeign(request, app.config);
      const query = Object.fromEntries(new URL(request.url).searchParams);
      const id = (await context.params)?.id ?? '';
      if (takesLinks && 'signature' in query) await requireSignature(app, id, query);
      else if (!isPublic) requireKey(request, app.config);
      const result = await handle({ app, request, query, id });
      if (result instanceof Response) return result;
      return result === undefined ? new Response(null, { status: 204 }) : Response.json(result, { status, headers });
    } catch (cause) {
      const error = describeError(cause);
      if (error.code === 'internal') console.error(cause);
      return Response.json({ error }, { status: statuses[error.code], headers });
    }
  };
}
