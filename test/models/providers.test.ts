import { describe, expect, it, vi } from 'vitest';
import { call, modelFor, settingsWith, tools } from './fixtures';
import { completion, error, hello, replay, withFallback } from './replay';
import { stopTheClock } from './skipped-waits';

stopTheClock();
const schema = { type: 'object' };
const thinkingOff = { thinking: { type: 'disabled' } };

async function sent(provider, fields = {}, model = undefined) {
  const { ask, requests } = await withFallback(provider, [hello], { model });
  const { notices } = await ask(fields);
  const { messages, ...body } = requests[0].body;
  return { body, messages, notices };
}

it.each([
  ['zhipu', 'json_object', { model: 'glm-4-flash-250414', ...thinkingOff, max_tokens: 1024, temperature: 0.3 }],
  ['deepseek', 'json_object', { model: 'deepseek-flash', ...thinkingOff, max_tokens: 100, temperature: 0.3 }],
  ['dashscope', 'json_object', { model: 'qwen-plus', enable_thinking: false, max_tokens: 100, temperature: 0.3 }],
  [
    'agnes',
    'json_schema',
    { model: 'agnes-2.5-flash', chat_template_kwargs: { enable_thinking: false }, max_tokens: 100, temperature: 0.3 },
  ],
  ['openai', 'json_schema', { model: 'gpt-6-luna', reasoning_effort: 'none', max_completion_tokens: 100 }],
  ['ollama', 'json_schema', { model: 'qwen3.5:4b', reasoning_effort: 'none', max_tokens: 100, temperature: 0.3 }],
  ['llama.cpp', 'json_schema', { model: 'default', max_tokens: 100, temperature: 0.3 }],
])('sends %s its own fields and no others', async (provider, type, fields) => {
  expect((await sent(provider, { schema })).body).toEqual({
    ...fields,
    response_format: expect.objectContaining({ type }),
  });
});

it.each([
  ['zhipu', 'glm-4-flash', 'glm-4-flash-250414'],
  ['zhipu', 'GLM-4.5-Flash', 'glm-4.7-flash'],
  ['deepseek', 'deepseek-chat', 'deepseek-flash'],
  ['deepseek', 'deepseek-reasoner', 'deepseek-flash'],
  ['agnes', 'agnes-2.0-flash', 'agnes-2.5-flash'],
  ['agnes', 'agnes-1.5-flash', 'agnes-2.5-flash'],
])('asks %s for the successor of %s, and says so', async (provider, retired, successor) => {
  const { body, notices } = await sent(provider, {}, retired);
  expect(body.model).toBe(successor);
  expect(notices).toEqual([{ code: 'retired_model', message: expect.stringMatching(`${retired}.*=${successor}`) }]);
});

describe('thinking', () => {
  it('is off for deepseek-chat, on for deepseek-reasoner, and low for a model that cannot stop', async () => {
    expect((await sent('deepseek', {}, 'deepseek-chat')).body).toMatchObject(thinkingOff);
    const reasoner = (await sent('deepseek', {}, 'deepseek-reasoner')).body;
    expect([reasoner.thinking, reasoner.max_tokens]).toEqual([undefined, 8292]);
    const glm = (await sent('zhipu', {}, 'glm-5.3-flash')).body;
    expect([glm.thinking, glm.reasoning_effort, glm.max_tokens]).toEqual([undefined, 'low', 8292]);
  });

  const turns = [
    { text: '', reasoning: 'Hmm.', calls: [{ name: 'write', arguments: {}, result: 'Saved.' }] },
    { text: 'Done.', reasoning: '', calls: [], remark: 'Go on.' },
  ];
  const thoughtsIn = (messages) =>
    messages.filter(({ role }) => role === 'assistant').map((message) => message.reasoning_content);

  it.each([
    ['deepseek', ['Hmm.', '']],
    ['zhipu', ['Hmm.', '']],
    ['openai', [undefined, undefined]],
  ])('goes back to %s as %j', async (provider, thoughts) => {
    expect(thoughtsIn((await sent(provider, { tools, turns })).messages)).toEqual(thoughts);
  });

  it('goes back to a gateway that asks for it', async () => {
    const refusal = error(400, '', 'The reasoning_content in the thinking mode must be passed back to the API.');
    const { ask, requests } = await withFallback('llama.cpp', [refusal, hello]);
    await ask({ tools, turns });
    expect(thoughtsIn(requests[1].body.messages)).toEqual(['Hmm.', '']);
  });

  it.each(['reasoning_content', 'reasoning'])('in %s that leaves no reply is given room', async (field) => {
    const answers = [
      completion({ content: null, [field]: 'Let me' }, 'length'),
      completion({ content: 'Hello.', [field]: 'Hmm.' }),
    ];
    const { ask, requests } = await withFallback('deepseek', answers);
    expect(await ask()).toMatchObject({ text: 'Hello.', reasoning: 'Hmm.', cutOff: false });
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([100, 8292]);
  });
});

describe('a reply', () => {
  const asked = { name: 'write', arguments: '{"content":"a"}' };
  const calls = [{ name: 'write', arguments: { content: 'a' } }];

  it.each([
    [
      'after keep-alive lines',
      [200, `\n\n: keep-alive\n\n${JSON.stringify(hello[1])}`],
      { text: 'Hello.', cutOff: false },
    ],
    [
      'with null content and a call',
      completion({ content: null, tool_calls: [{ function: asked }] }, 'tool_calls'),
      { text: '', calls },
    ],
    ['with arguments as an object', completion({ tool_calls: [{ function: calls[0] }] }), { calls }],
    ['with a function_call', completion({ function_call: asked }, 'function_call'), { calls, cutOff: false }],
    [
      'with content in parts',
      completion({ content: [{ type: 'text', text: 'Hello.' }], refusal: null }),
      { text: 'Hello.' },
    ],
    ['that ran out of room', completion({ content: 'Half' }, 'length'), { cutOff: true }],
    ['with an unknown finish_reason', completion({ content: 'Half' }, 'constructor'), { cutOff: true }],
    ['with no finish_reason', completion({ content: 'Half' }, null), { cutOff: true }],
  ])('is read %s', async (_, answer, reply) => {
    const { ask, counts } = await withFallback('deepseek', [answer]);
    expect(await ask({ tools })).toMatchObject(reply);
    expect(counts()).toEqual([1, 0]);
  });

  it('that DashScope ends at 300 s is cut off, though it says "stop"', async () => {
    const slowly = () => vi.setSystemTime(Date.now() + 300_000) && hello;
    expect(await (await withFallback('dashscope', [slowly])).ask()).toMatchObject({ text: 'Hello.', cutOff: true });
  });
});

describe('room', () => {
  const limits = (requests) => requests.map(({ body }) => body.max_tokens);

  it("stays within a model's known cap", async () => {
    expect((await sent('zhipu', { maxTokens: 50_000 })).body.max_tokens).toBe(16_000);
  });

  it.each([
    ['agnes', error(400, 'invalid_request', 'max_tokens 不能超过 4096 (request id: 20260101123456789)'), 4096],
    [
      'dashscope',
      error(400, 'InvalidParameter', '<400> InternalError.Algo: Range of max_tokens should be [1, 8192]'),
      8192,
    ],
    ['zhipu', error(400, '1210', 'max_tokens参数非法'), 5000],
  ])('is lowered, for good, when %s objects to it', async (provider, refusal, lower) => {
    const { ask, requests } = await withFallback(provider, [refusal, hello]);
    await ask({ maxTokens: 10_000 });
    await ask({ maxTokens: 10_000 });
    expect(limits(requests)).toEqual([10_000, lower, lower]);
  });

  it('is lowered for one call when only the reply overflows the context', async () => {
    const said =
      "This model's maximum context length is 1048576 tokens. However, you requested 1050000 tokens (1046000 in the messages, 4000 in the completion).";
    const { ask, requests } = await withFallback('deepseek', [error(400, '', said), hello]);
    await ask({ maxTokens: 4000 });
    await ask({ maxTokens: 4000 });
    expect(limits(requests)).toEqual([4000, 2576, 4000]);
  });

  it('follows the context that a server states', async () => {
    const { url } = await replay(
      error(400, 400, 'request (9214 tokens) exceeds the available context size (8192 tokens)'),
    );
    const settings = settingsWith({ openai: { baseUrl: url } });
    const model = modelFor(settings);
    await expect(model.generate(call)).rejects.toMatchObject({ code: 'context_exceeded' });
    expect([model.contextTokens, modelFor(settings).contextTokens]).toEqual([8192, 8192]);
  });

  it('keeps from Ollama what it would cut, counting the results of tools', async () => {
    const { url, requests } = await replay(hello);
    const settings = settingsWith({ ollama: { baseUrl: url } }, { provider: 'ollama' });
    const turns = [{ text: '', reasoning: '', calls: [{ name: 'write', arguments: {}, result: '字'.repeat(4000) }] }];
    await expect(modelFor(settings).generate({ ...call, tools, turns })).rejects.toMatchObject({
      code: 'context_exceeded',
    });
    expect(requests).toEqual([]);
    await modelFor(settings).generate({ ...call, prompt: '字'.repeat(3000), maxTokens: 2000 });
    expect(requests[0].body.max_tokens).toBeLessThan(1096);
    await modelFor({ ...settings, contextTokens: 8192 }).generate({ ...call, tools, turns });
    expect(requests).toHaveLength(2);
  });

  it("does not lend the main provider's context to a fallback", async () => {
    const [main, spare] = await Promise.all([replay(error(402, '', 'No money')), replay(hello)]);
    const providers = { deepseek: { apiKey: 'key', baseUrl: main.url }, ollama: { baseUrl: spare.url } };
    const model = modelFor(settingsWith(providers, { fallbacks: ['ollama'], contextTokens: 500_000 }));
    expect(model.contextTokens).toBe(500_000);
    await expect(model.generate({ ...call, prompt: '字'.repeat(5000) })).rejects.toMatchObject({
      code: 'context_exceeded',
    });
    expect([spare.requests.length, model.contextTokens]).toEqual([0, 4096]);
  });
});
