import { expect } from '@playwright/test';
import { oversized } from '../support/oversized';
import { test } from './site';

test('with a heap of 512 MB, the server refuses each oversized input and goes on serving', async ({ site }) => {
  site.env.NODE_OPTIONS = '--max-old-space-size=512';
  const server = await site.serve();
  const times = [];
  for (const { filename, make, refusal, refusedAs } of oversized) {
    const file = await site.upload(filename, make());
    const start = performance.now();
    // The server reads a tool's file itself, and leaves a task's to its worker.
    const { error } = refusedAs
      ? await site.ended((await site.json('/api/tasks', { message: 'Convert it to PDF', files: [file] })).task_id)
      : await (await site.send('/api/tools/read_document', { file })).json();
    times.push([Math.round(performance.now() - start), filename]);
    expect(error?.message, filename).toMatch(refusal);
  }
  const deep = `{"message":${'['.repeat(400_000)}`;
  for (const path of ['/api/tasks', '/api/mcp']) expect(await (await site.send(path, deep)).text()).toContain('nested');
  await expect(site.upload('big.csv', Buffer.alloc(52 * 2 ** 20))).rejects.toThrow('limit of 50 MB');

  const { task_id } = await site.json('/api/tasks', { message: 'Note', content: 'Room 4 is shut.' });
  expect((await site.ended(task_id)).status).toBe('done');
  expect(server.output).not.toContain('started again');
  console.log(
    `The slowest of ${times.length} refusals, in ms: ${times
      .sort(([a], [b]) => b - a)
      .slice(0, 3)
      .join('; ')}`,
  );
});
