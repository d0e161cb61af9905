import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadConfig } from '@/lib/server/config';
import { tempFolder } from '../support/temp-folder';

function load(env, files = {}) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return { folder, ...loadConfig({ OCTAVO_START_DIR: folder, ...env }) };
}

it('prefers the environment to .env, and reads STORMIND_ names too', () => {
  const env = { PROVIDER: 'DeepSeek', STORMIND_DATA_DIR: 'data' };
  const { folder, dataDir, models } = load(env, {
    '.env': '\uFEFFDEEPSEEK_API_KEY="k"\r\nPROVIDER=zhipu\r\nOCTAVO_DATA_DIR=other\r\n',
  });
  expect(dataDir).toBe(join(folder, 'data'));
  expect(models).toMatchObject({ provider: 'deepseek', providers: { deepseek: { apiKey: 'k' } } });
});

it('keeps keys from child processes', () => {
  expect(load({ OPENAI_API_KEY: 'k', PATH: '/bin' }).models.childEnv).toEqual({
    PATH: '/bin',
    OCTAVO_START_DIR: expect.any(String),
  });
});

it('reads limits from config.yaml, with defaults for the rest', () => {
  expect(load({}, { 'config.yaml': 'limits: { concurrency: 2 }' }).limits).toMatchObject({
    concurrency: 2,
    max_retries: 3,
  });
});

it.each([
  [{ PROVIDER: 'gpt' }, {}, /PROVIDER: .*zhipu/],
  [{ FALLBACK_PROVIDER: 'zhipu, nope' }, {}, /FALLBACK_PROVIDER/],
  [{ OCTAVO_MODEL_TIMEOUT_S: 'soon' }, {}, /OCTAVO_MODEL_TIMEOUT_S/],
  [{ OPENAI_BASE_URL: 'localhost:1' }, {}, /OPENAI_BASE_URL: expected an http/],
  [{ DATABASE_URL: 'mysql://user:secret@db' }, {}, /^DATABASE_URL must be a SQLite file(?!.*secret)/],
  [{}, { 'config.yaml': 'limits: [' }, /config\.yaml is not valid YAML/],
  [{}, { 'config.yaml': 'limits: { concurrency: 0 }' }, /limits\.concurrency/],
  [{}, { 'config.yaml': 'tool_permission: { write_text: deny }' }, /"tool_permission" should be tool_permissions/],
  [{}, { 'config.yaml': 'toolPermissions: { write_text: deny }' }, /should be tool_permissions/],
  [{}, { 'config.yaml': 'permissions: { write_text: deny }' }, /should be tool_permissions/],
  [{}, { 'config.yaml': 'limtis: { concurrency: 2 }' }, /should be limits/],
  [{}, { 'config.yaml': 'artefacts: { expire_days: 2 }' }, /should be artifacts/],
])('names what is wrong with %j %j', (env, files, cause) => {
  expect(() => load(env, files)).toThrow(cause);
});

it('starts beside another program’s config.yaml', () => {
  const yaml = 'title: Blog\nnamespace: web\npath: /srv\nparams: { a: 1 }\npreview: { port: 1 }';
  expect(load({}, { 'config.yaml': yaml }).permissions).toEqual({});
});
