import { type APIRequestContext, expect } from '@playwright/test';
import { offerTemplate, staffRows, staffSheet } from './batch-files';
import { test } from './fixtures';

async function read(request: APIRequestContext, path: string) {
  const response = await request.get(path);
  expect(response.status(), path).toBe(200);
  return response.json();
}

async function postBatch(request: APIRequestContext, rows: string[][]): Promise<string> {
  const [template, sheet] = await Promise.all(
    [await offerTemplate(), staffSheet(rows)].map(
      async (file) => (await (await request.post('/api/artifacts', { multipart: { file } })).json()).file_id,
    ),
  );
  const response = await request.post('/batch', { data: { template, sheet } });
  expect(response.status()).toBe(202);
  return (await response.json()).task_id;
}

test('the routes without /api run a batch, and find a row by any name', async ({ request }) => {
  const names = ['张三', 'Ann Lee', 'Mary-Jo', '100% Co', 'A%20B', 'A B', 'Jo-Ann 50% 李'];
  const id = await postBatch(
    request,
    names.map((name) => [name, '5000']),
  );
  await expect.poll(() => read(request, `/tasks/${id}`)).toMatchObject({ status: 'done', done: 7, total: 7 });

  for (const [index, name] of names.entries()) {
    expect(await read(request, `/traces/${id}-${encodeURIComponent(name)}`)).toContainEqual(
      expect.objectContaining({ node: 'row:check', detail: expect.stringContaining(`Row ${index + 2} (${name})`) }),
    );
  }
  expect((await request.get(`/traces/${id}-${encodeURIComponent('李四')}`)).status()).toBe(404);
});

test('the server answers while a large sheet is read, and while its documents are made', async ({ request }) => {
  const total = 40_000;
  const id = await postBatch(request, staffRows(total));
  let answersWhileReading = 0;
  const counts = new Set<number>();
  let task = await read(request, `/tasks/${id}`);
  // Each answer is placed by the task's state before it was asked for and after it came.
  while (task.status === 'queued' || task.status === 'running') {
    const wasRunning = task.status === 'running';
    await read(request, '/api/health');
    if (wasRunning && !task.batch && (await read(request, `/traces/${id}`)).length === 0) answersWhileReading++;
    task = await read(request, `/tasks/${id}`);
    if (task.batch?.done > 0 && task.batch.done < total) counts.add(task.batch.done);
  }
  expect(task).toMatchObject({ status: 'done', batch: { done: total, failed: 0 } });
  expect(answersWhileReading).toBeGreaterThan(1);
  expect(counts.size).toBeGreaterThan(1);
});

test('a server that is killed takes its worker with it, and the next one makes only the rest', async ({
  request,
  octavo,
}) => {
  const total = 40_000;
  const id = await postBatch(request, staffRows(total));
  const state = () => read(request, `/tasks/${id}`);
  await expect.poll(async () => (await state()).batch?.done, { intervals: [20] }).toBeGreaterThan(0);
  await octavo.kill();
  await octavo.start();
  await expect.poll(state).toMatchObject({ status: 'done', done: total, quality: { verdict: 'passed' } });
  // A worker that had outlived its server would have finished in one run, with nothing to keep.
  expect((await state()).notices).toMatchObject([{ code: 'kept' }]);
});
