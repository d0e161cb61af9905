import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import * as content from '@/app/api/artifacts/[id]/content/route';
import * as artifact from '@/app/api/artifacts/[id]/route';
import * as artifacts from '@/app/api/artifacts/route';
import * as entry from '@/app/api/experience/[id]/route';
import * as experience from '@/app/api/experience/route';
import * as health from '@/app/api/health/route';
import * as cancel from '@/app/api/tasks/[id]/cancel/route';
import * as feedback from '@/app/api/tasks/[id]/feedback/route';
import * as repeat from '@/app/api/tasks/[id]/repeat/route';
import * as retry from '@/app/api/tasks/[id]/retry/route';
import * as task from '@/app/api/tasks/[id]/route';
import * as tasks from '@/app/api/tasks/route';
import * as trace from '@/app/api/traces/[id]/route';
import { taskSchema } from '@/lib/core/task';
import { layers } from '@/lib/core/trace';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { startWorker } from '@/lib/server/worker';
import { call, reply, share } from '../support/call-route';
import { salesCsv } from '../support/sheets';

let folder;
let app;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'octavo-test-'));
  app = share(await openApp(loadConfig({ OCTAVO_START_DIR: folder, OCTAVO_DATA_DIR: folder })));
});

afterAll(async () => {
  await app.store.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

async function upload(name, text) {
  const body = new FormData();
  body.set('file', new File([text], name));
  return (await reply(artifacts.POST, { body })).body;
}

describe('experience', () => {
  it('takes feedback on a task that is done, repeats it, and lists and deletes the entries', async () => {
    const files = [(await upload('week.csv', salesCsv)).file_id];
    const id = (await reply(tasks.POST, { json: { message: 'Make a report', files, user: 'ann' } })).body.task_id;
    const note = { rating: -1, note: 'Lead with Cost' };
    expect((await reply(feedback.POST, { id, json: note })).status).toBe(409);
    const worker = await startWorker(app);
    onTestFinished(() => worker.stop());
    const ended = (id) =>
      vi.waitUntil(async () => (await reply(task.GET, { id })).body.finished_at, { timeout: 60_000 });
    await ended(id);

    expect((await reply(feedback.POST, { id, json: { rating: 5 } })).body.error.message).toContain('1 or -1');
    expect((await reply(feedback.POST, { id, json: note })).status).toBe(200);
    const repeated = await reply(repeat.POST, { id, json: { files } });
    expect(repeated).toMatchObject({ status: 202, body: { repeat_of: id } });
    await ended(repeated.body.task_id);

    const { entries } = (await reply(experience.GET, { query: '?user=ann' })).body;
    expect(entries.map(({ kind }) => kind)).toEqual(['correction', 'outline']);
    expect((await call(entry.DELETE, { id: entries[0].id })).status).toBe(204);
    expect((await call(entry.DELETE, { id: entries[0].id })).status).toBe(404);
    for (const each of [id, repeated.body.task_id]) await call(task.DELETE, { id: each });
  });
});

describe('tasks', () => {
  it('go from an upload to a download, with a trace, and can be deleted', async () => {
    const worker = await startWorker(app);
    onTestFinished(() => worker.stop());
    const { file_id } = await upload('销售.csv', salesCsv);
    const created = await reply(tasks.POST, { json: { message: '生成报告', files: [file_id], format: 'md' } });
    expect(created).toMatchObject({ status: 202, body: { status: 'queued', message: '生成报告' } });

    const id = created.body.task_id;
    await vi.waitUntil(async () => (await reply(task.GET, { id })).body.status === 'done', { timeout: 60_000 });
    const [made] = taskSchema.parse((await reply(task.GET, { id })).body).artifacts;
    expect(made).not.toHaveProperty('path');
    const download = await call(content.GET, { id: made.file_id });
    expect(await download.text()).toContain('6,000');
    expect(download.headers.get('content-disposition')).toContain(
      `filename*=UTF-8''${encodeURIComponent(made.filename)}`,
    );
    expect((await reply(trace.GET, { id })).body.map(({ node }) => node)).toEqual(expect.arrayContaining([...layers]));

    expect((await call(task.DELETE, { id })).status).toBe(204);
    const after = [call(task.GET, { id }), call(trace.GET, { id }), call(content.GET, { id: made.file_id })];
    expect((await Promise.all(after)).map(({ status }) => status)).toEqual([404, 404, 404]);
  });

  it('are made once for one Idempotency-Key', async () => {
    const post = (message) => reply(tasks.POST, { json: { message }, headers: { 'idempotency-key': 'k1' } });
    const [first, second] = await Promise.all([post('Write a memo'), post('Write a memo')]);
    expect(second.body.task_id).toBe(first.body.task_id);
    expect((await post('Write a letter')).status).toBe(409);
  });

  it('can be cancelled and retried, each only when that makes sense', async () => {
    const id = (await reply(tasks.POST, { json: { message: 'Write a memo' } })).body.task_id;
    expect((await reply(retry.POST, { id })).status).toBe(409);
    expect((await reply(cancel.POST, { id })).body.status).toBe('cancelled');
    expect((await reply(cancel.POST, { id })).status).toBe(409);
    expect((await reply(retry.POST, { id })).body.status).toBe('queued');
  });

  it('are listed in pages, newest first', async () => {
    for (const message of ['one', 'two', 'three']) await call(tasks.POST, { json: { message } });
    const first = (await reply(tasks.GET, { query: '?limit=2' })).body;
    const second = (await reply(tasks.GET, { query: `?limit=1&cursor=${first.next_cursor}` })).body;
    expect([...first.tasks, ...second.tasks].map(({ message }) => message)).toEqual(['three', 'two', 'one']);
  });

  it.each([
    ['{', 400, /must be JSON/],
    ['{"message":" "}', 400, /message: say what you need/],
    ['{"message":"x","format":"odt"}', 400, /format: .*docx/],
    ['{"message":"x","files":["nope"]}', 400, /no file has the id "nope"/],
    [' '.repeat(2 ** 21), 413, /limit/],
  ])('refuse bad body %# and name the cause', async (body, status, cause) => {
    expect(await reply(tasks.POST, { body })).toMatchObject({
      status,
      body: { error: { message: expect.stringMatching(cause) } },
    });
  });
});

describe('files', () => {
  it('keep only their own name, and are never served as a page', async () => {
    const { file_id, filename } = await upload('../../page.html', '<script>1</script>');
    expect(filename).toBe('page.html');
    const { headers } = await call(content.GET, { id: file_id });
    expect(headers.get('content-type')).toBe('application/octet-stream');
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
  });

  it('can be archived and listed', async () => {
    const id = (await upload('a.txt', 'a')).file_id;
    expect((await reply(artifact.PATCH, { id, json: { state: 'archived' } })).body.state).toBe('archived');
    expect((await reply(artifacts.GET)).body.artifacts[0]).toEqual({
      ...(await reply(artifact.GET, { id })).body,
      task_id: null,
    });
    expect((await reply(artifact.PATCH, { id, json: { state: 'created' } })).status).toBe(400);
  });

  it('are refused when empty or not sent as a form', async () => {
    expect((await upload('a.csv', '')).error.message).toBe('a.csv is empty.');
    expect((await reply(artifacts.POST, { body: 'raw' })).body.error.message).toContain('multipart');
  });
});

describe('the guard', () => {
  it('refuses a foreign Host or Origin, and allows its own', async () => {
    const statusWith = async (headers) => (await call(tasks.GET, { headers })).status;
    expect(await statusWith({ host: 'other.example' })).toBe(403);
    expect(await statusWith({ origin: 'http://other.example' })).toBe(403);
    expect(await statusWith({ origin: 'http://127.0.0.1:4000' })).toBe(403);
    expect(await statusWith({ host: 'localhost:3000', origin: 'http://localhost:3000' })).toBe(200);
  });

  it('wants the key, once one is set, for all but health', async () => {
    app.config.apiKey = 'secret';
    onTestFinished(() => void Object.assign(app.config, { apiKey: undefined }));
    expect((await call(tasks.GET, { headers: { authorization: 'Bearer wrong' } })).status).toBe(401);
    expect((await call(tasks.GET, { headers: { authorization: 'Bearer secret' } })).status).toBe(200);
    expect(await reply(health.GET)).toMatchObject({ status: 200, body: { status: 'ok', model: null } });
  });
});
