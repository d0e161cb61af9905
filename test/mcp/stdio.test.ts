import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { expect, it } from 'vitest';
import { connectStdio } from '../support/mcp-client';
import { octavo, startOctavo } from '../support/octavo';
import { salesCsv } from '../support/sheets';
import { tempFolder } from '../support/temp-folder';
import { testSettings } from '../support/test-app';

const opening = [
  {
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'pipe', version: '1' } },
  },
  { method: 'notifications/initialized' },
];
const calling = (id, name, args) => ({ id, method: 'tools/call', params: { name, arguments: args } });
const memo = { title: '通知', content: '周五下午停电检修，请提前保存文件。' };

/** Writes the lines, closes stdin, and parses all that came out. */
async function pipe(settings, messages, ending = '\n') {
  const { child, ended } = startOctavo(settings, 'mcp');
  const lines = messages.map((each) => (typeof each === 'string' ? each : JSON.stringify({ jsonrpc: '2.0', ...each })));
  child.stdin.end(lines.join('\n') + ending);
  const { status, stdout, stderr } = await ended;
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { status, stderr, replies, to: (id) => replies.find((reply) => reply.id === id) };
}

it('answers what is piped in and exits, with no database opened for a list of tools', async () => {
  const settings = await testSettings();
  const { status, replies } = await pipe(settings, [...opening, { id: 2, method: 'tools/list' }]);
  expect([status, replies.map(({ id }) => id)]).toEqual([0, [1, 2]]);
  expect(replies[0].result.protocolVersion).toBe('2024-11-05');
  expect(replies[1].result.tools.map(({ name }) => name)).toContain('create_presentation_bin');
  expect(existsSync(settings.env.OCTAVO_DATA_DIR)).toBe(false);
});

it.each(['\n', '\r\n', ''])('finishes a call on the last line, which ends in %j', async (ending) => {
  const { status, to } = await pipe(await testSettings(), [...opening, calling(2, 'create_pdf', memo)], ending);
  expect(status).toBe(0);
  // This revision has no resource links.
  expect(to(2).result.content.map(({ type }) => type)).toEqual(['text']);
  const { url } = JSON.parse(to(2).result.content[0].text).result;
  expect(readFileSync(new URL(url), 'latin1')).toMatch(/^%PDF/);
});

it('answers a failing call, an unknown tool and a broken line in JSON-RPC, and goes on', async () => {
  const { status, to } = await pipe(await testSettings(), [
    ...opening,
    '{"jsonrpc": "2.0", "id":',
    calling(2, 'create_word', { title: 'Memo' }),
    calling(3, 'make_coffee', {}),
    { id: 4, method: 'ping' },
  ]);
  expect([status, to(null).error.code, to(3).error.code, to(4).result]).toEqual([0, -32700, -32602, {}]);
  expect(to(2).result).toMatchObject({ isError: true, structuredContent: { error: { code: 'model_required' } } });
});

it('sends what a library prints to stderr', async () => {
  const settings = await testSettings();
  const noisy = join(settings.folder, 'noisy.cjs');
  writeFileSync(noisy, "process.once('beforeExit', () => { console.log('noise'); process.stdout.write('more'); });");
  const env = { ...settings.env, NODE_OPTIONS: `--require ${JSON.stringify(noisy)}` };
  const { replies, stderr } = await pipe({ ...settings, env }, opening);
  expect([replies.length, stderr]).toEqual([1, 'noise\nmore']);
});

it('starts with a bad setting, names it in the first call, and works once it is mended', async () => {
  const settings = await testSettings();
  writeFileSync(join(settings.folder, '.env'), 'STORMIND_MANIFEST_FORMAT=xml');
  const { client, call } = await connectStdio(settings);
  expect((await client.listTools()).tools).not.toHaveLength(0);
  expect((await call('health_check')).error.message).toContain('MANIFEST_FORMAT');
  writeFileSync(join(settings.folder, '.env'), '');
  expect((await call('health_check')).status).toBe('success');
});

it('runs from the config that doctor prints, in another folder and with no PATH', async () => {
  const settings = await testSettings({ env: { DEEPSEEK_API_KEY: 'never-shown', PROVIDER: 'none' } });
  mkdirSync(join(settings.folder, '数据'));
  writeFileSync(join(settings.folder, '数据', 'sales.csv'), salesCsv);
  const [{ clients }, printed] = await Promise.all([
    octavo(settings, 'doctor', '--json').then(({ stdout }) => JSON.parse(stdout)),
    octavo(settings, 'doctor'),
  ]);
  expect(clients.map(({ client }) => client)).toEqual(['Claude Desktop', 'Cursor', 'Cherry Studio', 'Dify']);
  expect(printed.stdout).not.toContain('never-shown');
  const launch = JSON.parse(/^ {4}\{\n.*?^ {4}\}/ms.exec(printed.stdout)[0]).mcpServers.octavo;
  expect(launch).toEqual(clients[0].config.mcpServers.octavo);
  expect([launch.command, launch.args[0]].every(isAbsolute)).toBe(true);

  const { use } = await connectStdio({ folder: tempFolder() }, { ...launch, env: { ...launch.env, PATH: '' } });
  const report = await use('generate_document', { request: 'Make a sales report', files: ['数据/sales.csv'] });
  expect(report.artifact.path.startsWith(join(settings.env.OCTAVO_DATA_DIR, 'outputs'))).toBe(true);
});
