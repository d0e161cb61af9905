import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import * as content from '@/app/api/artifacts/[id]/content/route';
import * as batch from '@/app/api/batch/route';
import * as retry from '@/app/api/tasks/[id]/retry/route';
import * as task from '@/app/api/tasks/[id]/route';
import * as rows from '@/app/api/tasks/[id]/rows/route';
import * as tasks from '@/app/api/tasks/route';
import * as trace from '@/app/api/traces/[id]/route';
import { hasEnded, taskSchema } from '@/lib/core/task';
import { layers } from '@/lib/core/trace';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { startWorker } from '@/lib/server/worker';
import { sha256Of } from '@/lib/system/digest';
import { contract, draftText, names, staffCsv } from '../support/batch';
import { call, reply, share } from '../support/call-route';
import { startModelServer } from '../support/model-server';
import { scriptedWriter } from '../support/scripted-writer';
import { tempFolder } from '../support/temp-folder';
import { textOfPackage } from '../support/templates';
import { sheet, workbook } from '../tables/read/sheets';

let root;
let folder;
let app;
let model;
let worker;

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'octavo-test-'));
  folder = join(root, 'office');
  mkdirSync(join(folder, '.private'), { recursive: true });
  const cells = staffCsv
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  writeFileSync(join(folder, 'employees.xlsx'), workbook({ 员工: sheet(cells) }));
  for (const path of ['secret.csv', 'office/.private/a.csv', 'office/config.yml'])
    writeFileSync(join(root, path), staffCsv);
  symlinkSync(root, join(folder, 'link'), 'junction');
  model = await startModelServer(scriptedWriter({ write: () => draftText }));
  const env = { OCTAVO_START_DIR: folder, OCTAVO_DATA_DIR: 'data', PROVIDER: 'openai', OPENAI_BASE_URL: model.url };
  app = share(await openApp(loadConfig(env)));
  worker = await startWorker(app);
});

afterAll(async () => {
  await worker.stop();
  await Promise.all([app.store.close(), model.close()]);
  rmSync(root, { recursive: true, force: true, maxRetries: 3 });
});

const upload = async (name, bytes) => (await uploadFile(app, name, Buffer.from(bytes))).file_id;

async function finished(handler, options) {
  const { status, body } = await reply(handler, options);
  expect({ status, error: body.error }).toEqual({ status: 202, error: null });
  const read = async () => (await reply(task.GET, { id: body.task_id })).body;
  await vi.waitUntil(async () => hasEnded((await read()).status), { timeout: 60_000 });
  return taskSchema.parse(await read());
}

describe('POST /batch', () => {
  it('turns a sentence and five names into five contracts, saved where it says, each with a timeline', async () => {
    const json = {
      xlsx_path: 'employees.xlsx',
      task_template: '为{name}生成一份劳动合同，保存到 outputs/contract_{name}.docx',
    };
    const made = await finished(batch.POST, { json });
    expect(made).toMatchObject({ status: 'done', done: 5, total: 5, errors: [], usage: { model_calls: 2 } });
    expect(JSON.stringify(made)).not.toContain(JSON.stringify(root).slice(1, -1));
    expect(JSON.stringify(model.requests)).not.toMatch(new RegExp(names.join('|')));

    const zip = Buffer.from(await (await call(content.GET, { id: made.artifacts[0].file_id })).arrayBuffer());
    expect(made.artifacts[0]).toMatchObject({ mime: 'application/zip', size: zip.length, sha256: sha256Of(zip) });
    expect(Object.keys(unzipSync(zip)).sort()).toEqual(readdirSync(join(folder, 'outputs')).sort());
    for (const name of names) {
      expect(textOfPackage(readFileSync(join(folder, 'outputs', `contract_${name}.docx`)))).toContain(`乙方：${name}`);
    }

    const timeline = (await reply(trace.GET, { id: `${made.task_id}-张三` })).body;
    expect(timeline.map(({ node }) => node)).toEqual(
      expect.arrayContaining([...layers, 'row:check', 'row:make', 'row:verify']),
    );
    expect(JSON.stringify(timeline)).toContain('contract_张三.docx');
    expect((await reply(trace.GET, { id: `${made.task_id}-2` })).body).toEqual(timeline);
    expect((await call(trace.GET, { id: `${made.task_id}-无此人` })).status).toBe(404);
  });

  it('lists its rows, serves each file under its own name, and retries with a corrected sheet', async () => {
    const files = {
      template: await upload('合同.docx', contract),
      sheet: await upload('名单.csv', staffCsv.replace(',8101', ',')),
    };
    const { task_id: id } = await finished(batch.POST, { json: { ...files, name: '合同_{name}.docx' } });
    const failed = (await reply(rows.GET, { id, query: '?status=failed' })).body;
    expect(failed).toEqual({
      rows: [{ row: 3, name: '李四', status: 'failed', note: '“月薪”列为空', artifact: null }],
      next_cursor: null,
    });
    expect(
      (await reply(trace.GET, { id: `${id}-李四` })).body.filter(({ node }) => node.startsWith('row:')),
    ).toMatchObject([{ node: 'row:check', detail: 'Failed: “月薪”列为空' }]);

    const again = await finished(retry.POST, { id, json: { sheet: await upload('改.csv', staffCsv) } });
    expect(again).toMatchObject({ done: 5, quality: { verdict: 'passed' } });
    const first = (await reply(rows.GET, { id, query: '?limit=1' })).body;
    const [second] = (await reply(rows.GET, { id, query: `?cursor=${first.next_cursor}` })).body.rows;
    const download = await call(content.GET, { id: second.artifact.file_id });
    expect(download.headers.get('content-disposition')).toContain(encodeURIComponent('合同_李四.docx'));
    expect(textOfPackage(Buffer.from(await download.arrayBuffer()))).toContain('8101');
  });

  it.each([
    [{ task_template: 'x' }, 400, /xlsx_path/],
    [{ xlsx_path: 'employees.xlsx' }, 400, /task_template/],
    [{ xlsx_path: 'missing.xlsx', task_template: 'x' }, 400, /missing\.xlsx: there is no such file/],
    [{ xlsx_path: 'config.yml', task_template: 'x' }, 400, /must be one of/],
    [{ xlsx_path: 'employees.xlsx', task_template: 'x', groupBy: 'name' }, 400, /groupBy/],
    [{ sheet: 'Sheet1', task_template: 'x' }, 400, /no file has the id "Sheet1"/],
    [{ xlsx_path: '../secret.csv', task_template: 'x' }, 403, /outside/],
    [{ xlsx_path: 'link/secret.csv', task_template: 'x' }, 403, /outside/],
    [{ xlsx_path: '.private/a.csv', task_template: 'x' }, 403, /hidden/],
    [{ xlsx_path: 'employees.xlsx', task_template: '为{name}生成合同，保存到 ../out/{name}.docx' }, 403, /outside/],
    [{ xlsx_path: 'employees.xlsx', task_template: '为{name}生成合同，保存到 link/out/{name}.docx' }, 403, /outside/],
    [
      { xlsx_path: 'employees.xlsx', task_template: '为{name}生成合同，保存到 data/files/{name}.docx' },
      403,
      /own data/,
    ],
  ])('refuses %j', async (json, status, message) => {
    expect(await reply(batch.POST, { json })).toMatchObject({
      status,
      body: { error: { message: expect.stringMatching(message) } },
    });
    expect(existsSync(join(root, 'out'))).toBe(false);
  });
});

it('lets no caller over HTTP choose a folder by a field, or save again where the command line did', async () => {
  const out = tempFolder();
  const files = [await upload('t.docx', contract), await upload('r.csv', staffCsv)];
  const destination = { folder: out, shown: out, overwrite: true, files: true, zip: true };
  await finished(tasks.POST, { json: { message: 'fill', files, destination } });
  expect(readdirSync(out)).toEqual([]);

  const { task_id: id } = await runTaskHere(app, { message: 'fill', files }, { saving: { out } });
  const before = readdirSync(out);
  await finished(retry.POST, { id, json: { name: 'other_{name}.docx' } });
  expect(readdirSync(out)).toEqual(before);
});

it('allows no folder by default when started in the home folder, and those that the settings list', () => {
  const settings = tempFolder();
  const env = {
    OCTAVO_START_DIR: homedir(),
    OCTAVO_ENV_FILE: join(settings, '.env'),
    OCTAVO_CONFIG: join(settings, 'config.yaml'),
  };
  expect(loadConfig(env).allowedDirs).toEqual([]);
  writeFileSync(env.OCTAVO_CONFIG, 'paths: { allowed_dirs: [sheets] }');
  expect(loadConfig(env).allowedDirs).toEqual([join(settings, 'sheets')]);
});
