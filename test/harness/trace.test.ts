import { expect, it, vi } from 'vitest';
import { describeValue } from '@/lib/harness/trace-texts';
import { deleteArtifact } from '@/lib/server/operations/delete-artifact';
import { getTrace } from '@/lib/server/operations/get-trace';
import { isRevision, policyRequest, policySections, scriptedWriter, sectionOf } from '../support/scripted-writer';
import { testApp } from '../support/test-app';

const invented = 'Write to desk@example.com for one.';
const write = (request) =>
  sectionOf(request) === 'Equipment' && !isRevision(request) ? `${policySections.Equipment} ${invented}` : undefined;

it('keeps each call’s step, tokens, input and output, until the task’s files are gone', async () => {
  const { app, run } = await testApp({ script: scriptedWriter() });
  const task = await run(policyRequest);
  const full = await getTrace(app, task.task_id, { full: 'true' });
  const calls = full.filter(({ node }) => node === 'model');
  expect(calls.reduce((sum, { input_tokens }) => sum + input_tokens, 0)).toBe(task.usage.input_tokens);
  const call = calls.find(({ output }) => output === policySections.Equipment);
  expect(call.input).toContain(policyRequest);
  expect(full.find(({ node }) => node === `step:${call.step}`).output).toContain(policySections.Equipment);

  const brief = await getTrace(app, task.task_id);
  expect(JSON.stringify(brief)).not.toContain('laptop');
  await deleteArtifact(app, task.artifacts[0].file_id);
  expect(await getTrace(app, task.task_id, { full: 'true' })).toEqual(brief);
});

it('keeps those of a written row in the row’s own trace, for as long', async () => {
  const { app, run } = await testApp({
    script: scriptedWriter({ write: () => 'Thank you for your careful work this year.' }),
  });
  const attach = { 'staff.csv': 'Name,Team\nAda,Sales\nBo,Stores' };
  const task = await run('Write a thank-you note for each row', { attach, intent: 'fill', mode: 'per_row' });
  const textOf = async (query) => JSON.stringify(await getTrace(app, `${task.task_id}-Ada`, query));
  expect(await textOf({ full: '1' })).toContain('your careful work');
  expect(await textOf()).not.toContain('your careful work');
  for (const { file_id } of task.artifacts) await deleteArtifact(app, file_id);
  // Each row's own draft lasts a day.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 25 * 3600_000 });
  await app.store.sweep().finally(() => vi.useRealTimers());
  expect(await textOf({ full: '1' })).not.toContain('your careful work');
});

it('says what a repair changed, and nothing when there was none', async () => {
  const { run } = await testApp({ script: scriptedWriter({ write }) });
  expect((await run(policyRequest)).quality.changes).toEqual([
    { repair: 1, where: 'Equipment', before: invented, after: '' },
  ]);
  const sound = await testApp({ script: scriptedWriter() });
  expect((await sound.run(policyRequest)).quality.changes).toEqual([]);
});

it('describes a large or circular value briefly', () => {
  const value = { bytes: new Uint8Array(5000), rows: Array(100_000).fill(['a', 1]) };
  const text = describeValue(Object.assign(value, { self: value }));
  expect(text).toMatch(/5000 bytes.*99970 more/s);
  expect(text.length).toBeLessThan(8100);
});
