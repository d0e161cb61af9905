import { expect, it } from 'vitest';
import { testApp } from '../support/test-app';

it('fails a task whose content is nested too deeply, and says so', async () => {
  const { run } = await testApp();
  const task = await run('Set this out', { format: 'docx', content: `${'> '.repeat(50_000)}a` });
  expect(task.error).toMatchObject({ code: 'invalid_input', message: expect.stringContaining('more than 100 deep') });
});

it('fails a task whose short rows would be padded to a huge table', async () => {
  const { run } = await testApp();
  const rows = [Array.from({ length: 10_000 }, () => 1), ...Array.from({ length: 10_000 }, () => [1])];
  const task = await run('Set this out', { format: 'docx', content: { sheets: [{ rows }] } });
  expect(task.error).toMatchObject({ code: 'too_large', message: expect.stringContaining('cells in one table') });
});
