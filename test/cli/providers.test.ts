import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readFile } from '@/lib/documents/read/read-file';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { getTrace } from '@/lib/server/operations/get-trace';
import { octavo } from '../support/octavo';
import { landscape } from '../support/pictures';
import { agentApp, call, writes } from '../support/scripted-agent';
import { policyRequest, scriptedWriter } from '../support/scripted-writer';
import { testSettings } from '../support/test-app';

const key = 'sk-made-up-0123456789abcdef';

/** A provider on loopback that gives one answer to everything. */
async function provider(status, body) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request.url);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, seen };
}

it('shows a fallback in the trace, the notices and stderr, and the key that was echoed nowhere', async () => {
  const main = await provider(401, { error: { message: `Authentication Fails, Your api key: ${key} is invalid` } });
  const env = { PROVIDER: 'deepseek', DEEPSEEK_API_KEY: key, DEEPSEEK_BASE_URL: main.url, FALLBACK_PROVIDER: 'openai' };
  const settings = await testSettings({ script: scriptedWriter(), env });
  const { status, stdout, stderr } = await octavo(settings, 'run', policyRequest, '--json');
  const task = JSON.parse(stdout);
  expect([status, main.seen.length]).toEqual([0, 1]);
  expect(task.notices).toContainEqual({ code: 'fallback', message: expect.stringContaining('DEEPSEEK_API_KEY') });
  expect(stderr.match(/The fallback openai/g)).toHaveLength(1);
  expect(task.plan.filter(({ tool }) => tool === 'write_text').map(({ output_tokens }) => output_tokens > 0)).toEqual([
    true,
    true,
    true,
  ]);

  const app = await openApp(loadConfig(settings.env));
  const trace = await getTrace(app, task.task_id).finally(() => app.store.close());
  expect(trace.map(({ node }) => node)).toContain('fallback');
  const data = settings.env.OCTAVO_DATA_DIR;
  const stored = readdirSync(data).flatMap((name) =>
    name.startsWith('octavo.db') ? readFileSync(join(data, name), 'latin1') : [],
  );
  expect([stdout, stderr, ...stored].filter((text) => text.includes(key.slice(0, 12)))).toEqual([]);
});

it('generates a picture once, puts it in a document, and does not vouch for what it shows', async () => {
  const images = await provider(200, { data: [{ b64_json: Buffer.from(landscape(96, 54).bytes).toString('base64') }] });
  const picture = call('generate_image', { filename: 'hills.png', prompt: 'Green hills' });
  const notice = (day) => writes('outing.docx', `# Outing\n\n![Hills](hills.png)\n\nThe outing is on ${day}.`);
  const { work, bytesOf } = await agentApp({
    env: { AGNES_API_KEY: key, AGNES_BASE_URL: images.url },
    turns: [picture, notice('3 May 2031'), 'DONE', notice('Friday')],
  });
  const task = await work('Write a notice of Friday’s outing, and generate an illustration of hills for it');
  expect(task.artifacts.map(({ filename }) => filename)).toEqual(['outing.docx', 'hills.png']);
  const { document } = await readFile({ filename: 'outing.docx', bytes: await bytesOf(task.artifacts[0].file_id) });
  expect(document.blocks).toContainEqual(expect.objectContaining({ type: 'image', alt: 'Hills' }));
  expect([task.verdict, task.failed, task.quality.rounds, images.seen]).toEqual([
    'needs_review',
    [],
    2,
    ['/v1/images/generations'],
  ]);
});
