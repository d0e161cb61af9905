import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { askJson } from '@/lib/models/ask-json';
import type { Reply } from '../support/model-server';
import { call, compatibleModel } from './fixtures';

const schema = z.object({
  kind: z.enum(['memo', 'letter']),
  points: z.array(z.string().max(20)).max(2),
  note: z.string().max(20).nullable(),
});
const good = { kind: 'memo', points: ['一', 'two'], note: 'a } and ```' };
const text = JSON.stringify(good);

async function ask(...replies: Reply[]) {
  const { model, requests } = await compatibleModel(() => replies[requests.length - 1] ?? { status: 418 });
  return { answer: askJson(model, call, schema), requests };
}

describe('askJson', () => {
  it('sends the request as it is, with the schema and the word json', async () => {
    const { answer, requests } = await ask({ json: good });
    expect(await answer).toEqual(good);
    expect(requests[0]?.system).toBe(call.system);
    expect(requests[0]?.prompt).toMatch(/^Say hello\.\n[\s\S]*json[\s\S]*"enum":\["memo","letter"\]/);
    expect(requests[0]?.body.response_format).toMatchObject({
      json_schema: { schema: { required: ['kind', 'points', 'note'], additionalProperties: false } },
    });
  });

  it.each([
    ['in a fence', `\`\`\`json\n${text}\n\`\`\``],
    ['amid chatter', `Here is {your} answer:\n${text}\nUse {name} as you like, or {"name": 1}.`],
    ['after a copy of the schema', `{"type":"object","properties":{"kind":{}}}\n${text}`],
    ['after thinking', `<think>{"kind":"letter"</think>${text}`],
    ['with loose syntax', '{kind: \'memo\', points: ["一", "two",], note: "a } and ```",}'],
    ['without its closing bracket', text.slice(0, -1)],
    ['without its closing bracket, in a fence', `\`\`\`json\n${text.slice(0, -1)}\n\`\`\`\nDone.`],
  ])('takes JSON %s at the first try', async (_name, reply) => {
    expect(await (await ask(reply)).answer).toEqual(good);
  });

  it.each<[string, Reply]>([
    ['marked as cut off, though it parses', { text, finish: 'length' }],
    ['cut inside a string', '{"kind":"memo","points":[],"note":"the budg'],
    ['cut after an escaped quote', '{"kind":"memo","points":[],"note":"say \\"'],
    ['cut after a key', '{"kind":"memo","points":[],"note"'],
    ['cut after a colon', '{"kind":"memo","points":[],"note":'],
    ['cut after a comma', '{"kind":"memo","note":null,"points":["a",'],
    ['cut at the start of a list', '{"kind":"memo","note":null,"points":['],
    ['cut before a nullable field', '{"kind":"memo","points":["a"'],
    ['with no JSON', 'I would be glad to help.'],
    ['that is empty', ''],
  ])('never accepts a reply %s', async (_name, reply) => {
    const { answer, requests } = await ask(reply, reply);
    await expect(answer).rejects.toMatchObject({ code: 'bad_reply', retryable: false });
    expect(requests).toHaveLength(2);
  });

  it('asks once more with the fault in hand', async () => {
    const { answer, requests } = await ask({ json: { ...good, kind: 'poem' } }, { json: good });
    expect(await answer).toEqual(good);
    expect(requests[1]?.prompt).toMatch(/^Say hello\.[\s\S]*could not be used: kind: .*"memo"/);
  });

  it('gives more room to a reply that was cut off', async () => {
    const { answer, requests } = await ask({ text: '{"kind', finish: 'length' }, { json: good });
    await answer;
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([100, 150]);
  });

  it('trims a long list, keeps a long string whole and reads an omitted nullable field as null', async () => {
    const long = 'A sentence that runs well past its bound.';
    const { answer } = await ask({ json: { kind: 'memo', points: [long, 'b', 'c'], extra: 1 } });
    expect(await answer).toEqual({ kind: 'memo', points: [long, 'b'], note: null });
  });

  it('does not read an unrelated object as all nulls', async () => {
    const { model } = await compatibleModel(() => ({ json: { answer: { title: 'Plan' } } }));
    const answer = askJson(model, call, z.object({ title: z.string().nullable() }));
    await expect(answer).rejects.toMatchObject({ code: 'bad_reply' });
  });

  it("leaves a provider's failure to the caller", async () => {
    const { answer, requests } = await ask({ status: 503 });
    await expect(answer).rejects.toMatchObject({ code: 'model_failed', retryable: false });
    expect(requests).toHaveLength(1);
  });
});
