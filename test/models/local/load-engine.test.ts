import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { askJson } from '@/lib/models/ask-json';
import { pullModel } from '@/lib/models/local/pull-model';
import type { Model } from '@/lib/models/model';
import { needsSetting } from '../../support/outside';
import { modelFor, settingsWith } from '../fixtures';

const weights = needsSetting('OCTAVO_TEST_MODEL');
const slow = 600_000;

describe.skipIf(!weights)('a real model on the real runtime', { timeout: slow }, () => {
  const system = 'You write short office notes.';
  let model: Model;

  beforeAll(async () => {
    const dataDir = mkdtempSync(join(tmpdir(), 'octavo-runtime-'));
    const settings = settingsWith({ local: { model: weights } }, { dataDir, childEnv: process.env });
    await pullModel(settings, { onProgress: () => {} });
    model = modelFor(settings);
    // Windows will not delete a library that a process has loaded.
    return () => process.platform !== 'win32' && rmSync(dataDir, { recursive: true, force: true });
  }, slow);

  it('writes, counts its tokens and reports a cut-off', async () => {
    const reply = await model.generate({ system, prompt: 'Write a long letter about spring.', maxTokens: 12 });
    expect(reply).toMatchObject({ cutOff: true, outputTokens: 12, text: expect.stringMatching(/\w/) });
    expect(reply.inputTokens).toBeGreaterThan(12);
  });

  it('is held to a schema at the first try', async () => {
    const schema = z.object({
      kind: z.enum(['memo', 'letter']),
      pages: z.int().min(1).max(5),
      title: z.string().max(20).nullable(),
      sections: z
        .array(z.object({ heading: z.string().min(1).max(20), urgent: z.boolean() }))
        .min(1)
        .max(2),
    });
    let calls = 0;
    const counted: Model = { ...model, generate: (call) => model.generate(call).finally(() => calls++) };
    const plan = await askJson(counted, { system, prompt: 'Plan a memo on the office move.', maxTokens: 400 }, schema);
    expect(schema.safeParse(plan).error).toBeUndefined();
    expect(calls).toBe(1);
  });

  it('takes a schema with wide bounds', async () => {
    const row = z.object({ a: z.string().max(1000), b: z.array(z.string().max(300)).max(30), c: z.string().max(9000) });
    const schema = z.toJSONSchema(z.object({ rows: z.array(row).max(60) }));
    const reply = await model.generate({ system, prompt: 'List rows as json.', maxTokens: 8, schema });
    expect(reply.text).toMatch(/^\{\s*"rows"/);
  });

  it('calls a tool that exists or answers in words, and reads its earlier turns', async () => {
    const parameters = z.toJSONSchema(
      z.object({ city: z.enum(['Oslo', 'Lima']), note: z.string().max(20).optional() }),
    );
    const tools = [{ name: 'weather', description: 'Gives the weather in a city.', parameters }];
    const asked = { system, prompt: 'What is the weather in Oslo?', tools, maxTokens: 300 };
    const first = await model.generate(asked);
    const made = { name: 'weather', arguments: { city: 'Oslo' }, result: 'Rain.' };
    const second = await model.generate({ ...asked, turns: [{ text: '', reasoning: '', calls: [made] }] });
    expect(second.inputTokens).toBeGreaterThan(first.inputTokens);
    for (const { text, calls } of [first, second]) {
      expect(text).not.toContain('"calls"');
      expect(text.length + calls.length).toBeGreaterThan(0);
      for (const { name } of calls) expect(name).toBe('weather');
    }
  });

  it('refuses a prompt that does not fit', async () => {
    const prompt = 'spring '.repeat(model.contextTokens);
    await expect(model.generate({ system, prompt, maxTokens: 10 })).rejects.toThrow('too long');
  });
});
