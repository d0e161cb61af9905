import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';

import { runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { isOnPostgres, newPostgres } from './database';
import { startModelServer } from './model-server';
import { tempFolder } from './temp-folder';

/** Settings that touch nothing outside a temporary folder, with a scripted model if there is a script. */
export async function testSettings({ script, config, env: more } = {}) {
  const folder = tempFolder();
  if (config) writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  const model = script && (await startModelServer(script));
  if (model) onTestFinished(() => model.close());
  const database = isOnPostgres && (await newPostgres());
  if (database) onTestFinished(database.drop);
  const env = {
    ...(database && { DATABASE_URL: database.url }),
    OCTAVO_START_DIR: folder,
    OCTAVO_DATA_DIR: join(folder, 'data'),
    ...(model && { PROVIDER: 'openai', OPENAI_BASE_URL: model.url }),
    ...more,
  };
  return { folder, env, requests: model?.requests ?? [] };
}

export async function testApp(options) {
  const { env, requests } = await testSettings(options);
  const app = await openApp(loadConfig(env));
  onTestFinished(() => app.store.close());

  /** Runs a task to its end. `attach` maps file names to contents, and `text` is that of the first file made. */
  async function run(message, { attach = {}, ...fields } = {}) {
    const uploads = Object.entries(attach).map(([name, content]) => uploadFile(app, name, Buffer.from(content)));
    const files = (await Promise.all(uploads)).map(({ file_id }) => file_id);
    const task = await runTaskHere(app, { message, files, format: 'md', ...fields });
    const file = task.artifacts[0] && (await app.store.artifacts.read(app.namespace, task.artifacts[0].file_id));
    return { ...task, text: file && Buffer.from(file.bytes).toString() };
  }
  return { app, run, requests };
}

export function idsWith(task, status) {
  return task.quality.checks.filter((check) => check.status === status).map(({ id }) => id);
}
