import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { call, compatibleModel, modelFor, never, serve, settingsWith } from './fixtures';
import { hello, replay } from './replay';

const jsonCall = { ...call, schema: { type: 'object' } };
const refuse = (message: string, status = 400) => ({ status, body: { error: { message } } });
const formatOf = ({ body }: { body: Record<string, unknown> }) =>
  (body.response_format as { type: string } | undefined)?.type;

async function serveRaw(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe('a request', () => {
  it('holds only portable fields for a compatible server', async () => {
    const { model, requests } = await compatibleModel(() => 'Hello.');
    const reply = await model.generate(call);
    expect(reply).toEqual({
      text: 'Hello.',
      reasoning: '',
      calls: [],
      cutOff: false,
      inputTokens: 5,
      outputTokens: 2,
      from: 'openai/default',
      notices: [],
    });
    expect(Object.keys(requests[0]?.body ?? {}).sort()).toEqual(['max_tokens', 'messages', 'model', 'temperature']);
  });

  it('keeps the query of a base URL, and holds no half of a character', async () => {
    const { url, requests } = await replay(hello);
    await modelFor(settingsWith({ openai: { baseUrl: `${url}/?version=1` } })).generate({
      ...call,
      prompt: '🍐🍐'.slice(0, 3),
    });
    expect(requests[0].path).toMatch(/\w\/chat\/completions\?version=1$/);
    expect(requests[0].body.messages[1].content).toBe('🍐\uFFFD');
  });

  it('carries the key only when there is one, and reads a reply padded with keep-alive lines', async () => {
    const baseUrl = await serveRaw((request, response) => {
      const message = { content: request.headers.authorization ?? 'no key' };
      response.end(`\n\n${JSON.stringify({ choices: [{ message, finish_reason: 'stop' }] })}`);
    });
    const ask = (apiKey?: string) => modelFor(settingsWith({ openai: { baseUrl, apiKey } })).generate(call);
    expect(await ask('secret')).toMatchObject({ text: 'Bearer secret', inputTokens: 0 });
    expect(await ask()).toMatchObject({ text: 'no key' });
  });
});

describe('a server that refuses part of a request', () => {
  it('is stepped down from a schema to JSON mode to plain text, once', async () => {
    const { model, url, requests } = await compatibleModel((request) => (formatOf(request) ? refuse('no') : '{}'));
    await model.generate(jsonCall);
    await modelFor(settingsWith({ openai: { baseUrl: url } })).generate(jsonCall);
    expect(requests.map(formatOf)).toEqual(['json_schema', 'json_object', undefined, undefined]);
  });

  it('keeps its JSON mode when the refusal was about something else', async () => {
    const { model, requests } = await compatibleModel(({ prompt }) => (prompt === 'long' ? refuse('Odd') : '{}'));
    await expect(model.generate({ ...jsonCall, prompt: 'long' })).rejects.toThrow('Odd');
    await model.generate(jsonCall);
    expect(requests.map(formatOf).at(-1)).toBe('json_schema');
  });

  it('gets the fields that a reasoning model takes', async () => {
    const { model, requests } = await compatibleModel(({ body }) => {
      if (body.max_tokens) return refuse('Unsupported parameter: max_tokens');
      return body.temperature ? refuse('Unsupported value: temperature') : 'Hello.';
    });
    expect((await model.generate(call)).text).toBe('Hello.');
    expect(requests.at(-1)?.body.max_completion_tokens).toBe(100);
  });

  it('is no longer told to stop thinking', async () => {
    const { url } = await serve(({ body }) => (body.thinking ? refuse('该模型不支持关闭思考') : 'Hello.'));
    const model = modelFor(settingsWith({ zhipu: { apiKey: 'key', baseUrl: url } }));
    expect((await model.generate(call)).text).toBe('Hello.');
  });
});

describe('a reply', () => {
  it.each([
    ['<think>Hmm.</think>\n\nHello.', 'Hello.'],
    ['Hmm.\n</think>\n\nHello.', 'Hello.'],
    ['Models write <think> and </think>\naround thoughts.', 'Models write <think> and </think>\naround thoughts.'],
  ])('loses its thinking and nothing else: %j', async (sent, text) => {
    const { model } = await compatibleModel(() => sent);
    expect((await model.generate(call)).text).toBe(text);
  });

  it('that thinking crowded out is asked for again with room, as are later ones', async () => {
    const { model, requests } = await compatibleModel(({ body }) =>
      body.max_tokens === 100 ? { text: '<think>Let me', finish: 'length' } : '<think>Hmm.</think>Hello.',
    );
    expect(await model.generate(call)).toMatchObject({ text: 'Hello.', cutOff: false, inputTokens: 10 });
    await model.generate(call);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([100, 8292, 8292]);
  });
});

describe('a failure', () => {
  it.each<[string, RequestListener]>([
    ['before the reply', (request) => request.socket.destroy()],
    ['in the middle of the reply', (request, response) => response.write('{"cho', () => request.socket.destroy())],
  ])('of the connection %s names the address', async (_name, listener) => {
    const baseUrl = await serveRaw(listener);
    await expect(modelFor(settingsWith({ openai: { baseUrl } })).generate(call)).rejects.toMatchObject({
      message: expect.stringContaining(`The connection to openai at ${baseUrl} failed`),
    });
  });

  it('to answer in time names the setting', async () => {
    const { url } = await serve(never);
    const model = modelFor(settingsWith({ openai: { baseUrl: url } }, { timeoutS: 0.05 }));
    const message = expect.stringContaining('OCTAVO_MODEL_TIMEOUT_S');
    await expect(model.generate(call)).rejects.toMatchObject({ code: 'timeout', message });
  });

  it('of the caller to wait rejects with its own reason', async () => {
    const { model, requests } = await compatibleModel(never);
    const controller = new AbortController();
    const reply = model.generate({ ...call, signal: controller.signal });
    await vi.waitUntil(() => requests.length === 1, 60_000);
    controller.abort('enough');
    await expect(reply).rejects.toBe('enough');
  });
});
