import { randomUUID } from 'node:crypto';
import { WebStandardStreamableHTTPServerTransport as Transport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import {
  CancelledNotificationSchema,
  ErrorCode,
  isInitializeRequest,
  isJSONRPCRequest,
  type JSONRPCRequest,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import { describeError } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';
import { perProcess } from '@/lib/core/per-process';
import type { App } from '../app';
import { originOf } from '../http/guard';
import { readJson } from '../http/read-body';
import { statuses } from '../http/route';
import { queueRunner } from '../toolbox/runner';
import { createServer } from './create-server';

/** The calls that are under way, each with what cancels it. A cancellation comes in a request of its own. */
const underWay = () => perProcess('mcp calls', () => new Map<() => void, string>());

function refusal(status: number, code: number, message: string, headers?: HeadersInit): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code, message } }, { status, headers });
}

/** No state is kept between requests, so there is no stream to open and no session to end. */
export function refuseStream(): Response {
  return refusal(405, ErrorCode.InvalidRequest, 'Send MCP messages by POST.', { allow: 'POST' });
}

function cancelCall(key: string): void {
  const [cancel, other] = [...underWay()].flatMap(([each, itsKey]) => (itsKey === key ? [each] : []));
  // Clients that send no session id may share a request id, and one must not cancel another's call.
  if (!other) cancel?.();
}

/** Until its reply is sent, a call can be cancelled. A dropped connection alone cancels nothing. */
function watchCall(transport: Transport, { id }: JSONRPCRequest, key: string, onCancel: () => void): void {
  const cancel = (): void => {
    underWay().delete(cancel);
    onCancel();
    // Closing aborts the handler, and ends the stream with no reply.
    void transport.close();
  };
  underWay().set(cancel, key);
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    if ('id' in message && message.id === id) underWay().delete(cancel);
    return send(message, options);
  };
}

/** Streamable HTTP, with a server for each request, so that any process can answer any of them. */
export async function serveHttp(app: App, request: Request): Promise<Response> {
  let parsedBody: unknown;
  try {
    parsedBody = await readJson(request, undefined, inputLimits.callBytes);
  } catch (cause) {
    const { code, message } = describeError(cause);
    return refusal(statuses[code], ErrorCode.ParseError, message);
  }
  const messages: unknown[] = [parsedBody].flat();
  const keyOf = (id: RequestId | undefined): string =>
    JSON.stringify([app.namespace, request.headers.get('mcp-session-id'), id]);
  for (const message of messages) {
    const cancelled = CancelledNotificationSchema.safeParse(message).data;
    if (cancelled) cancelCall(keyOf(cancelled.params.requestId));
  }

  const call = isJSONRPCRequest(parsedBody) && parsedBody.method === 'tools/call' ? parsedBody : undefined;
  const takesStream = request.headers.get('accept')?.includes('text/event-stream') ?? false;
  const isStreamed = takesStream && call?.params?._meta?.progressToken !== undefined;
  const transport = new Transport({ enableJsonResponse: !isStreamed });
  await createServer({
    open: async () => app,
    origin: originOf(request, app.config),
    runner: async () => queueRunner,
    hasServers: async () => app.config.mcp.servers.length > 0,
    revision: () => request.headers.get('mcp-protocol-version') ?? '',
  }).connect(transport);

  // The SDK insists on headers that simple clients leave out.
  const headers = new Headers(request.headers);
  headers.set('accept', 'application/json, text/event-stream');
  headers.set('content-type', 'application/json');
  const response = await new Promise<Response>((resolve, reject) => {
    const answered = transport.handleRequest(new Request(request.url, { method: 'POST', headers }), { parsedBody });
    answered.then(resolve, reject);
    if (call) watchCall(transport, call, keyOf(call.id), () => resolve(new Response(null, { status: 202 })));
  });
  // The id is not stored. It only tells one client's request ids from another's.
  if (messages.some(isInitializeRequest)) response.headers.set('mcp-session-id', randomUUID());
  if (isStreamed) response.headers.set('x-accel-buffering', 'no');
  return response;
}
