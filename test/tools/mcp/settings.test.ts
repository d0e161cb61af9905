// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how the config file names a variable
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { serverPath, testServers, unruly } from '../../support/servers/mcp-servers';
import { tempFolder } from '../../support/temp-folder';

it.each([
  ['[{ command: x }]', 'mcp_servers.0.name: each server needs a name'],
  ['[{ name: a }]', 'either a command or a url'],
  ['[{ name: a, command: x, url: "http://127.0.0.1/" }]', 'either a command or a url'],
  ['[{ name: a, command: x, permision: deny }]', 'unknown key "permision"'],
  ['[{ name: a, command: x, permission: never }]', 'expected allow, ask or deny'],
  ['[{ name: a, command: x, args: s3cret }]', 'args: expected a list'],
  ['[{ name: a, command: x, env: { TOKEN=s3cret } }]', 'env: expected lines of NAME: value'],
  ['[{ name: a, command: x, token s3cret }]', 'unknown key "token"'],
  ['[{ name: a, command: x, headers: { Key: s3cret } }]', 'headers goes only with a url'],
  ['[{ name: a, url: "ftp://127.0.0.1/?key=s3cret" }]', 'url: expected an http'],
  ['[{ name: a, url: "http://me:s3cret@127.0.0.1/" }]', 'Authorization header'],
  ['[{ name: a, command: x }, { name: a, command: y }]', 'two servers are named "a"'],
  ['{ a: { command: x } }', 'expected a list'],
  ['[]\nmcpServers: {}', '"mcpServers" should be mcp_servers'],
])('refuses mcp_servers: %s, and quotes no secret', (entries, message) => {
  const load = () => testServers(`mcp_servers: ${entries}`);
  expect(load).toThrow(message);
  expect(load).not.toThrow('s3cret');
});

it('gives a child its own variables, from the environment or .env, and no provider’s key', async () => {
  const { call } = testServers([unruly([], { env: { PLACE: '${CITY}/${FLOOR}', PORT: 80, TOKEN: '${CRM_TOKEN}' } })], {
    env: { CITY: 'Lyon', OPENAI_API_KEY: 'sk-from-shell' },
    files: { '.env': 'FLOOR=3\nZHIPU_API_KEY=from-file\nCRM_TOKEN=t0ken-of-crm' },
  });
  const names = ['PLACE', 'PORT', 'OPENAI_API_KEY', 'ZHIPU_API_KEY', 'TOKEN'];
  const outcomes = await Promise.all(names.map((name) => call('odd__env', { name })));
  expect(outcomes.map(({ text }) => text)).toEqual(['Lyon/3', '80', 'unset', 'unset', '[hidden]']);
});

it('skips a server whose variable is not set, without starting it', async () => {
  const { discover, linesOf } = testServers([unruly([], { env: { TOKEN: '${CRM_TOKEN}' } })]);
  expect((await discover()).problems).toEqual([
    'The MCP server "odd" was skipped: set CRM_TOKEN in the environment or in .env.',
  ]);
  expect(linesOf('pids.log')).toEqual([]);
});

it('falls back to python3, and starts relative paths at the config file’s folder', async () => {
  const programs = tempFolder();
  symlinkSync(process.execPath, join(programs, 'python3'));
  const entries = [
    unruly([], { name: 'a', command: 'python' }),
    { name: 'b', command: './node', args: [serverPath('unruly.mjs')], cwd: 'work' },
  ];
  const { folder, discover, linesOf } = testServers([], {
    files: { 'etc/octavo.yaml': { mcp_servers: entries } },
    env: { PATH: programs, OCTAVO_CONFIG: 'etc/octavo.yaml' },
  });
  mkdirSync(join(folder, 'etc/work'));
  symlinkSync(process.execPath, join(folder, 'etc/node'));
  expect((await discover()).problems).toEqual([]);
  expect([linesOf('etc/pids.log').length, linesOf('etc/work/pids.log').length]).toEqual([1, 1]);
});
