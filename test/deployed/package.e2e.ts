import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect } from '@playwright/test';
import { parse } from 'yaml';
import { root, test } from './site';

// Without what `npm run` tells its scripts, as at a user's prompt.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_(?:package|lifecycle|command|config_local)|INIT_CWD)/.test(name),
  ),
);
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
const quietly = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];

async function useInstalled(site, installed) {
  site.bin = join(installed, 'bin/octavo.mjs');
  const shipped = readdirSync(installed, { recursive: true });
  expect(shipped.filter((name) => /(?:^|\/)(?:\.env(?!\.example)[^/]*|config\.yaml)$/.test(name))).toEqual([]);

  const [template, sheet] = ['劳动合同模板.docx', '员工名单.xlsx'].map((name) => join(root, 'public/samples', name));
  const fill = site.octavo('fill', template, sheet, '--out', 'filled');
  expect(await fill.ended, fill.output).toBe(0);
  expect(readdirSync(join(site.folder, 'filled')).length).toBeGreaterThan(3);

  const client = new Client({ name: 'test', version: '1' });
  const launch = { command: process.execPath, args: [site.bin, 'mcp'], cwd: site.folder };
  await client.connect(new StdioClientTransport({ ...launch, env: { ...site.env, OCTAVO_EMBED_CONTENT: '1' } }));
  const made = await client.callTool({ name: 'create_pdf', arguments: { title: '通知', content: '周五放假。' } });
  await client.close();
  expect(atob(made.structuredContent.result.content_b64)).toMatch(/^%PDF-/);

  await site.serve();
  const page = await (await site.send('/')).text();
  expect((await site.send(/href="([^"]+\.css[^"]*)"/.exec(page)[1])).status).toBe(200);
  const ids = {
    sheet: await site.upload('s.xlsx', readFileSync(sheet)),
    template: await site.upload('t.docx', readFileSync(template)),
  };
  const batch = JSON.stringify({ ...ids, format: 'pdf' });
  const { rows } = await site.json('/api/batch/preview', batch);
  expect(
    (await site.send(`/api/batch/preview/content?${new URLSearchParams({ batch, row: rows[0].row })}`)).status,
  ).toBe(200);
  const { task_id } = await site.json('/api/tasks', { message: 'Make a report', files: [ids.sheet], format: 'pdf' });
  expect(await site.ended(task_id)).toMatchObject({ status: 'done', degraded: null });
}

test('installed from a git address, it fills, speaks MCP and serves', async ({ site }) => {
  test.setTimeout(900_000);
  const [source, project] = [join(site.folder, 'source'), join(site.folder, 'project')];
  // A copy, so that work which is not yet committed is tested too.
  const files = (await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(source, file));
  writeFileSync(join(source, '.env'), 'OPENAI_API_KEY=committed-by-mistake\n');
  await run(source, 'git', 'init', '--quiet');
  await run(source, 'git', 'add', '--force', '.');
  await run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Test');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', ...quietly, `git+${pathToFileURL(source)}`);
  await useInstalled(site, join(project, 'node_modules/octavo'));
});

test('installed from `npm pack`, it does the same, and on PostgreSQL', async ({ site }) => {
  test.setTimeout(900_000);
  await site.use('PostgreSQL');
  await run(root, 'npm', 'pack', '--pack-destination', site.folder, '--loglevel=error');
  const tarball = readdirSync(site.folder).find((name) => name.endsWith('.tgz'));
  await run(site.folder, 'npm', 'install', ...quietly, '--global', '--prefix', 'global', `./${tarball}`);
  expect(await run(site.folder, join(site.folder, 'global/bin/octavo'), '--version')).toMatch(/^\d+\.\d+/);
  await useInstalled(site, join(site.folder, 'global/lib/node_modules/octavo'));
});

test('the container’s command makes a key, prints it once, and passes its health check', async ({ site }) => {
  const dockerfile = readFileSync(join(root, 'Dockerfile'), 'utf8').replaceAll('3000', String(site.port));
  const [check, command] = [...dockerfile.matchAll(/^ *CMD (\[.*\])$/gm)].map(([, list]) => JSON.parse(list));
  const { services } = parse(readFileSync(join(root, 'compose.yaml'), 'utf8').replaceAll('3000', String(site.port)));
  expect(services.web.command).toEqual([...command, '--no-worker']);
  const isHealthy = async () => (await site.start(check[0], check.slice(1)).ended) === 0;

  const keyless = site.octavo(...command.filter((arg) => arg !== '--make-key'));
  expect([await keyless.ended, keyless.output]).toEqual([2, expect.stringContaining('octavo key create')]);
  expect(await isHealthy()).toBe(false);

  const first = await site.answering(site.octavo(...command));
  expect([await isHealthy(), (await site.send('/api/tasks')).status]).toEqual([true, 401]);
  [site.key] = first.output.match(/oct_\w+/);
  await first.kill();
  const second = await site.answering(site.octavo(...command));
  expect([(await site.send('/api/tasks')).status, second.output.includes('oct_')]).toEqual([200, false]);
});
