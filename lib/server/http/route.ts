import { describeError, type ErrorCode, type ErrorInfo } from '@/lib/core/errors';
import { type App, inNamespace, sharedApp } from '../app';
import { refuseEmbedding, refuseForeign } from './guard';
import { bearerOf, identify } from './identify';
import { limitRate } from './limit-rate';
import { refuseLongBody } from './read-body';
import { isSameSecret } from './signatures';
import { readLink } from './signed-links';
import { workMeanwhile } from './work-meanwhile';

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
  rate_limited: 429,
  internal: 500,
  model_failed: 502,
  bad_reply: 502,
  download_failed: 502,
  unavailable: 503,
  timeout: 504,
  disk_full: 507,
};

interface Call {
  app: App;
  request: Request;
  /** The path's `[id]`, where it has one. */
  id: string;
  query: Record<string, string>;
}

type Handler = (request: Request, context: { params: Promise<{ id?: string }> }) => Promise<Response>;

/** Who may call besides the holder of a key: anyone, whoever has a signed link, or Vercel's cron. */
type OpenTo = 'anyone' | 'link' | 'cron';

const headers = { 'cache-control': 'no-store' };

function refusal(error: ErrorInfo, more: Record<string, string> = {}): Response {
  const challenge: HeadersInit = error.code === 'unauthorized' ? { 'www-authenticate': 'Bearer' } : {};
  return Response.json({ error }, { status: statuses[error.code], headers: { ...headers, ...challenge, ...more } });
}

async function namespaceOf({ app, request, query, id }: Call, openTo: OpenTo | undefined): Promise<string> {
  if (openTo === 'link' && 'signature' in query) return readLink(app, id, query);
  refuseEmbedding(request);
  const { cronSecret } = app.config;
  const isCron = openTo === 'cron' && cronSecret && isSameSecret(bearerOf(request) ?? '', cronSecret);
  return openTo === 'anyone' || isCron ? app.namespace : (await identify(app, request)).namespace;
}

/** Guards a route, and turns what it throws into a refusal. A result that is no `Response` is sent as JSON. */
export function route(
  handle: (call: Call) => Promise<unknown>,
  { status = 200, openTo }: { status?: number; openTo?: OpenTo } = {},
): Handler {
  return async (request, context) => {
    try {
      const shared = await sharedApp();
      refuseForeign(request, shared.config);
      const query = Object.fromEntries(new URL(request.url).searchParams);
      const call = { app: shared, request, query, id: (await context.params)?.id ?? '' };
      const app = inNamespace(shared, await namespaceOf(call, openTo));
      const wait = !openTo && request.method !== 'GET' ? limitRate(app) : 0;
      if (wait > 0) {
        const message = `Over the limit of ${app.config.writesPerMinute} requests a minute. Try again in ${wait} s.`;
        return refusal({ code: 'rate_limited', message }, { 'retry-after': String(wait) });
      }
      if (app.config.isServerless) await refuseLongBody(request, app.config.bodyBytes);
      const handled = handle({ ...call, app });
      const isWaking = app.config.isServerless && openTo !== 'anyone';
      const [result] = await Promise.all([handled, isWaking && workMeanwhile(shared, handled)]);
      if (result instanceof Response) return result;
      return result === undefined ? new Response(null, { status: 204 }) : Response.json(result, { status, headers });
    } catch (cause) {
      const error = describeError(cause);
      if (error.code === 'internal') console.error(cause);
      return refusal(error);
    }
  };
}
