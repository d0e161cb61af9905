import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ModelRequest {
  system: string;
  prompt: string;
  /** The names of the tools on offer, and what earlier calls of them gave. */
  tools: string[];
  results: string[];
  body: Record<string, unknown>;
}

export type Reply =
  | string
  | { json: unknown }
  | { text: string; finish: string }
  /** Arguments that are a string are sent as they are. */
  | { calls: [name: string, args: unknown][]; text?: string; finish?: string }
  /** Sent as it is: a string as text, anything else as JSON. */
  | { status: number; body?: unknown };

export interface ModelServer {
  /** The base URL. */
  url: string;
  requests: ModelRequest[];
  close(): Promise<void>;
}

/** A scripted model behind the OpenAI chat API, on loopback. A script that throws answers 500 with its message. */
export async function startModelServer(
  script: (request: ModelRequest) => Reply | Promise<Reply>,
): Promise<ModelServer> {
  const requests: ModelRequest[] = [];

  async function answer(incoming: IncomingMessage): Promise<{ status: number; body: unknown }> {
    if (incoming.method !== 'POST' || incoming.url !== '/v1/chat/completions') return failure(404, 'No such route');
    const body = (await json(incoming)) as Record<string, unknown>;
    const request = {
      system: textsOf(body, 'system').join('\n\n'),
      prompt: textsOf(body, 'user').join('\n\n'),
      tools: ((body.tools ?? []) as { function: { name: string } }[]).map((tool) => tool.function.name),
      results: textsOf(body, 'tool'),
      body,
    };
    requests.push(request);
    const reply = await script(request);
    if (typeof reply === 'string') return completion(request, reply, 'stop');
    if ('json' in reply) return completion(request, JSON.stringify(reply.json), 'stop');
    if ('calls' in reply) return completion(request, reply.text ?? '', reply.finish ?? 'tool_calls', reply.calls);
    if ('text' in reply) return completion(request, reply.text, reply.finish);
    return reply.body === undefined ? failure(reply.status, 'Scripted failure') : { ...reply, body: reply.body };
  }

  const server = createServer(async (incoming, response) => {
    const { status, body } = await answer(incoming).catch((error) => failure(500, `The script threw: ${error}`));
    const plain = typeof body === 'string';
    response.writeHead(status, { 'content-type': plain ? 'text/plain' : 'application/json' });
    response.end(plain ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function textsOf(body: Record<string, unknown>, role: string): string[] {
  return (body.messages as { role: string; content: string }[])
    .filter((message) => message.role === role)
    .map(({ content }) => content);
}

function failure(status: number, message: string) {
  return { status, body: { error: { message } } };
}

function completion(
  { system, prompt, body }: ModelRequest,
  content: string,
  finish: string,
  calls?: [string, unknown][],
) {
  const tool_calls = calls?.map(([name, args], index) => ({
    id: `call_${index}`,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }));
  const input = Math.ceil((system.length + prompt.length) / 4);
  const output = Math.ceil((content.length + JSON.stringify(calls ?? '').length - 2) / 4);
  return {
    status: 200,
    body: {
      model: body.model,
      choices: [{ index: 0, message: { role: 'assistant', content, tool_calls }, finish_reason: finish }],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    },
  };
}
