import { describe, expect, it } from 'vitest';
import { call, modelFor, tools } from './fixtures';
import { scriptedLocalSettings } from './local/fixtures';
import { completion, error, withFallback } from './replay';

const made = { name: 'write', arguments: { content: 'a' } };
const calling = JSON.stringify({ calls: [{ name: 'write', arguments: { content: 'a', title: null } }], text: '' });
const noTools = error(400, null, 'registry.ollama.ai/library/gemma:2b does not support tools');

function withoutTools(content, { refusal = noTools, finish = 'stop', provider = 'ollama' } = {}) {
  return withFallback(provider, [(body) => (body.tools ? refusal : completion({ content }, finish))]);
}

it.each([
  ['ollama', noTools],
  ['llama.cpp', error(500, 500, 'tools param requires --jinja flag')],
  ['llama.cpp', error(400, 400, '"auto" tool choice requires --enable-auto-tool-choice')],
  [
    'openai',
    error(400, null, 'Function tools with reasoning_effort are not supported for this model in /v1/chat/completions'),
  ],
])('%s without tool calling still calls tools, and is offered them only once (%#)', async (provider, refusal) => {
  const { ask, requests } = await withoutTools(calling, { provider, refusal });
  expect(await ask({ tools })).toMatchObject({ calls: [made], notices: [] });
  const { calls } = await ask({ tools, turns: [{ text: '', reasoning: '', calls: [{ ...made, result: 'Saved.' }] }] });
  expect(calls).toEqual([made]);
  expect(requests.map(({ body }) => Boolean(body.tools))).toEqual([true, false, false]);
  expect(requests[2].body.messages).toEqual([
    { role: 'system', content: expect.stringMatching(/^Be brief\..*write: Writes a file.*json/s) },
    { role: 'user', content: call.prompt },
    { role: 'assistant', content: JSON.stringify({ calls: [made], text: '' }) },
    { role: 'user', content: '<result tool="write">\nSaved.\n</result>' },
  ]);
});

it('keeps tool calling when the server only failed to parse one call', async () => {
  const { ask, requests } = await withFallback('llama.cpp', [
    error(500, 500, 'Failed to parse tool call', { 'retry-after': '0.001' }),
    completion({ content: 'Done.' }),
  ]);
  await ask({ tools });
  expect(requests.map(({ body }) => Boolean(body.tools))).toEqual([true, true]);
});

describe('a structured reply', () => {
  const cut = [{ name: 'write', arguments: {}, fault: 'cut' }];

  it.each([
    ['{"calls":[],"text":"Done."}', { text: 'Done.', calls: [], cutOff: false }],
    ['Done, in plain words.', { text: 'Done, in plain words.', calls: [], cutOff: false }],
    [`I will write it.\n\`\`\`json\n${calling}\n\`\`\``, { calls: [made] }],
    [JSON.stringify(made), { calls: [made] }],
    ['{"calls":[{"name":"write","arguments":{"content":"a"', { calls: [made] }],
    ['{"calls":[{"name":"write","arguments":{"content":"The first', { calls: cut }],
    ['{"calls":[],"text":"The total is', { calls: [], cutOff: true }],
  ])('is read from %j', async (content, reply) => {
    expect(await (await withoutTools(content)).ask({ tools })).toMatchObject(reply);
  });

  it('that ran out of room holds no whole last call', async () => {
    const { ask } = await withoutTools('{"calls":[{"name":"write","arguments":{"content":"a"', { finish: 'length' });
    expect(await ask({ tools })).toMatchObject({ calls: cut, cutOff: true });
  });
});

it("holds the embedded model to the tools, with bounds that cannot pass a cut value as the tool's own", async () => {
  const { text } = await modelFor(scriptedLocalSettings()).generate({ ...call, prompt: 'answer', tools });
  const [offered] = JSON.parse(text).grammar.properties.calls.items.oneOf;
  expect(offered.properties.name).toEqual({ enum: ['write'] });
  expect(offered.properties.arguments.properties).toEqual({
    content: { type: 'string' },
    title: { oneOf: [{ type: 'string', maxLength: 41 }, { type: 'null' }] },
  });
});
