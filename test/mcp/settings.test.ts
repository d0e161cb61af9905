import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { connectStdio } from '../support/mcp-client';
import { startModelServer } from '../support/model-server';
import { tempFolder } from '../support/temp-folder';
import { testSettings } from '../support/test-app';

const memo = { title: 'Memo', content: 'The office is closed on Friday for repairs.' };

it('works with nothing but Stormind’s settings', async () => {
  const [down, up] = await Promise.all([startModelServer(() => ({ status: 401 })), startModelServer(() => 'Hello.')]);
  onTestFinished(() => Promise.all([down.close(), up.close()]));
  const home = tempFolder();
  const out = join(home, 'made');
  writeFileSync(join(home, 'keys.env'), 'ZHIPU_API_KEY=zhipu-secret-1\nDEEPSEEK_API_KEY=deepseek-secret-2');
  const env = {
    ...{ HOME: home, LOCALAPPDATA: home, ZHIPU_BASE_URL: down.url, DEEPSEEK_BASE_URL: up.url },
    PROVIDER: 'zhipu',
    FALLBACK_PROVIDER: 'deepseek',
    STORMIND_ENV_FILE: join(home, 'keys.env'),
    STORMIND_OUTPUT_DIR: out,
    STORMIND_MANIFEST_FORMAT: 'yaml',
    STORMIND_EMBED_CONTENT: '1',
  };
  const { use } = await connectStdio({ folder: tempFolder(), env });
  const reply = await use('chat', { message: 'Hello' });
  expect(reply).toMatchObject({ content: 'Hello.', notices: [{ code: 'fallback' }] });
  const { content } = await use('health_check');
  expect(content).toMatch(/zhipu.*deepseek/s);
  expect(JSON.stringify([reply, content])).not.toContain('secret');

  const word = await use('create_word', memo);
  const bytes = readFileSync(join(out, 'Memo.docx'));
  expect(word).toMatchObject({ filename: 'Memo.docx', content_b64: bytes.toString('base64') });
  expect(readdirSync(out).sort()).toEqual(['Memo.docx', `manifest_${word.file_id}.yaml`]);
  expect(parse(readFileSync(word.manifest, 'utf8'))).toMatchObject({
    path: join(out, 'Memo.docx'),
    type: 'docx',
    size: bytes.length,
    sha256: createHash('sha256').update(bytes).digest('hex'),
    created_at: word.artifact.created_at,
  });
});

it('embeds nothing above the limit, overwrites nothing, and saves a file once', async () => {
  const env = { OCTAVO_EMBED_CONTENT: 'true', OCTAVO_EMBED_MAX_BYTES: '100', OCTAVO_OUTPUT_DIR: 'made' };
  const settings = await testSettings({ env });
  const { use } = await connectStdio(settings);
  const first = await use('create_word', memo);
  expect(first).not.toHaveProperty('content_b64');
  expect(first.notices).toEqual([{ code: 'not_embedded', message: expect.stringContaining('EMBED_MAX_BYTES') }]);
  await use('create_word', { ...memo, content: 'The office is open again.' });
  expect((await use('get_task', { task_id: first.task_id })).url).toBe(first.url);
  expect(readdirSync(join(settings.folder, 'made')).sort()).toEqual(['Memo (2).docx', 'Memo.docx']);
});

it('never sends more than a client on stdio can read', async () => {
  const { use, call, client } = await connectStdio(await testSettings());
  const upload = async (size) =>
    (await use('upload_file', { filename: 'scan.pdf', content_b64: randomBytes(size).toString('base64') })).file_id;
  const largest = 3.5 * 2 ** 20;
  expect((await use('get_artifact', { file_id: await upload(largest) })).content_b64.length).toBeGreaterThan(largest);
  const file_id = await upload(2 * largest + 1);
  expect((await call('get_artifact', { file_id })).error).toEqual({
    code: 'too_large',
    message: expect.stringMatching(/It is at file:/),
  });
  await expect(client.readResource({ uri: `octavo://files/${file_id}` })).rejects.toThrow('more than one message');
  await expect(client.readResource({ uri: 'octavo://files/nothing' })).rejects.toMatchObject({ code: -32002 });
});

it('reads only the allowed folders and its own outputs', async () => {
  const settings = await testSettings({ env: { OCTAVO_OUTPUT_DIR: tempFolder() } });
  const elsewhere = join(tempFolder(), 'pay.txt');
  for (const path of [elsewhere, join(settings.folder, '.notes.txt'), join(settings.folder, 'config.yaml')])
    writeFileSync(path, '# private');
  const { use, call } = await connectStdio(settings);
  const codeFor = async (file) => (await call('read_document', { file })).error?.code;
  expect(await Promise.all([elsewhere, '.notes.txt', 'config.yaml', 'http://127.0.0.1:9/a.txt'].map(codeFor))).toEqual([
    'forbidden',
    'forbidden',
    'invalid_input',
    'invalid_input',
  ]);
  const { artifact } = await use('create_word', memo);
  expect((await use('read_document', { file: artifact.path })).content).toContain(memo.content);
});
