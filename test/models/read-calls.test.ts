import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCalls } from '@/lib/models/read-calls';
import { call, compatibleModel, tools } from './fixtures';

async function replyTo(reply) {
  const { model } = await compatibleModel(() => reply);
  const events = [];
  return { ...(await model.generate({ ...call, tools, onEvent: (event) => events.push(event) })), events };
}

it('offers tools, and sends earlier turns under ids that depend only on their place', async () => {
  const { model, requests } = await compatibleModel(() => 'Done.');
  const made = { name: 'write', arguments: { content: 'R&D <A>' }, result: 'Saved.' };
  const turns = [
    { text: 'First.', reasoning: 'Hmm.', calls: [made, made] },
    { text: '', reasoning: '', calls: [], remark: 'Go on.' },
  ];
  await model.generate({ ...call, tools, turns });
  const sent = { type: 'function', function: { name: 'write', arguments: '{"content":"R&D <A>"}' } };
  expect(requests[0].body).toMatchObject({ tool_choice: 'auto', tools: [{ type: 'function', function: tools[0] }] });
  expect(requests[0].body.messages.slice(2)).toEqual([
    { role: 'assistant', content: 'First.', tool_calls: ['t0000c000', 't0000c001'].map((id) => ({ id, ...sent })) },
    { role: 'tool', tool_call_id: 't0000c000', content: 'Saved.' },
    { role: 'tool', tool_call_id: 't0000c001', content: 'Saved.' },
    { role: 'assistant', content: '(no reply)' },
    { role: 'user', content: 'Go on.' },
  ]);
});

describe("a call's arguments", () => {
  it.each([
    ['{"content":"a"', { content: 'a' }],
    ['{"rows":[["a"],["b"]', { rows: [['a'], ['b']] }],
    ['{"rows":[["a"],["b"]}', { rows: [['a'], ['b']] }],
  ])('that lack only closing brackets are completed, with an event: %s', async (given, parsed) => {
    const { calls, events } = await replyTo({ calls: [['write', given]] });
    expect(calls).toEqual([{ name: 'write', arguments: parsed }]);
    expect(events).toEqual([{ kind: 'mended', detail: expect.stringContaining('write') }]);
  });

  it.each([
    ['', {}],
    ['{"content":"a\nb \\* ,]",}', { content: 'a\nb \\* ,]' }],
    [JSON.stringify('{"content":"a"}'), { content: 'a' }],
  ])('are read from %j', (given, parsed) => {
    expect(readCalls([{ name: 'write', arguments: given }], false, call)[0].arguments).toEqual(parsed);
  });

  it.each([
    ['{"content":"The first half', 'cut'],
    ['{"total":12', 'cut'],
    ['{"content":"a",', 'cut'],
    ['{"content":"say "a}b" and more"}', 'malformed'],
    ['{"content":"a "b", then "c" more"}', 'malformed'],
    ['{"content":"a"}{"content":"b"}', 'malformed'],
    ['["a"]', 'malformed'],
  ])('are not guessed from %s', (given, fault) => {
    expect(readCalls([{ name: 'write', arguments: given }], false, call)).toEqual([
      { name: 'write', arguments: {}, fault },
    ]);
  });

  it('never hold a shortened value, wherever they break off', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a中"\\{}[],:\n`') });
    const property = fc.property(text, fc.nat(), fc.nat(), (content, total, at) => {
      const whole = JSON.stringify({ content, total });
      const [read] = readCalls([{ name: 'write', arguments: whole.slice(0, 1 + (at % whole.length)) }], false, call);
      expect({ content, total }).toMatchObject(read.arguments);
      expect(read.fault ?? read.arguments.content).toBeOneOf(['cut', content]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('are cut in the last call of a reply that ran out of room, however whole they look', async () => {
    const given = ['write', { content: 'a' }];
    const { calls } = await replyTo({ calls: [given, given], finish: 'length' });
    expect(calls.map(({ fault }) => fault)).toEqual([undefined, 'cut']);
  });
});

it('takes calls that end with "stop", and one of a tool that does not exist', async () => {
  const reply = await replyTo({ calls: [['invented', { a: 1 }]], finish: 'stop' });
  expect(reply).toMatchObject({ cutOff: false, calls: [{ name: 'invented', arguments: { a: 1 } }] });
});

describe('a call written as text', () => {
  const written = '{"name":"write","arguments":{"content":"a"}}';

  it.each([
    [written, 1],
    [`\`\`\`json\n${written}\n\`\`\``, 1],
    ['{"name":"write","parameters":{"content":"a"}}', 1],
    [`<tool_call>\n${written}\n</tool_call>\n<tool_call>${written}</tool_call>`, 2],
  ])('is a call: %j', async (text, count) => {
    const calls = Array(count).fill({ name: 'write', arguments: { content: 'a' } });
    expect(await replyTo(text)).toMatchObject({ text: '', calls });
  });

  it('is cut when it breaks off, even with a normal stop', async () => {
    const { calls } = await replyTo('<tool_call>{"name":"write","arguments":{"content":"The first');
    expect(calls).toEqual([{ name: 'write', arguments: {}, fault: 'cut' }]);
  });

  it.each([
    `The file says <tool_call>${written}</tool_call>`,
    `<tool_call>${written}</tool_call> is what the file says.`,
    `\`\`\`json\n${written}\n\`\`\`\nThat is the file.`,
    '{"name":"Ada","age":36}',
  ])('stays text among other words, or when it names no tool: %j', async (text) => {
    expect(await replyTo(text)).toMatchObject({ text, calls: [] });
  });
});
