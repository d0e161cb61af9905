import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { lookUp } from '@/lib/server/contacts/look-up';
import { readTable } from '@/lib/tables/read/read-table';
import { octavo, startOctavo } from '../../support/octavo';
import { testServers, unruly } from '../../support/servers/mcp-servers';
import { testSettings } from '../../support/test-app';

const sample = resolve('public/samples/contacts.csv');
const staff = `Manager,Name,Team,Phone
Ann Lee,Joanna Park,Sales,#N/A
Bo Ek,Ann Lee,R&D (A),0101
Ann Lee,张三,财务部,
Ann Lee,张三丰,财务部,0103
Bo Ek,王芳,人事部,0104
Bo Ek,王芳,研发部,0105`;

it.each([
  ['ann  LEE', /^One person matches "ann LEE"\.\nManager: Bo Ek; Name: Ann Lee; Team: R&D \(A\); Phone: 0101$/],
  ['张三', /^One person.*\n.*Name: 张三;.*Phone: \(blank\)$/],
  ['王芳', /^2 people match "王芳"\. Do not guess.*\n.*0104\n.*0105$/],
  ['王芳 研发', /^No exact match.*One person matches in part\.\n.*0105$/],
  ['joanna', /^One person matches/],
  ['Joan', /^No exact match.*\n.*Phone: \(damaged in the sheet\)$/],
  ['0103', /^One person matches "0103" under Phone\.\n.*张三丰/],
  ['anna', /^Nobody in staff\.csv matches "anna"\.$/],
  ['.*', /^Nobody/],
])('looks up %s', async (query, expected) => {
  expect(lookUp(await readTable(Buffer.from(staff), 'staff.csv'), query)).toMatch(expected);
});

it('serves a sheet from "command: octavo", which need not be on the path', async () => {
  const { call, discover } = testServers([{ name: 'contacts', command: 'octavo', args: ['contacts', sample] }], {
    env: { PATH: '' },
  });
  expect((await discover()).tools).toMatchObject([{ isReadOnly: true, server: { permission: 'allow' } }]);
  const find = (query) => call('contacts__find_person', { query });
  expect(await find('李四')).toMatchObject({ isDoubtful: false, source: expect.stringContaining('lisi@example.com') });
  expect(await find('Zed')).toMatchObject({ isDoubtful: true, isError: false });
});

it('prints only JSON-RPC on stdout, and sets isError on a failing call', async () => {
  const { child, ended } = startOctavo(await testSettings(), 'contacts', resolve('public/samples/员工名单.xlsx'));
  const params = { name: 'find_person', arguments: { query: ' ' } };
  child.stdin.end(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
  const { status, stdout } = await ended;
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { id: 1, result: { isError: true } }]);
});

it('has doctor list each server’s tools and permissions, or why it was skipped', async () => {
  const mcp_servers = [
    unruly([], { permission: 'deny', tools: { echo: 'ask' } }),
    { name: 'contacts', command: 'octavo', args: ['contacts', 'gone.xlsx'] },
    unruly([], { name: 'off', permission: 'deny' }),
  ];
  const { status, stdout } = await octavo(await testSettings({ config: { mcp_servers } }), 'doctor');
  expect(status).toBe(0);
  expect(stdout).toMatch(/ok +odd: 1 tool\n +ask +odd__echo\n/);
  expect(stdout).toMatch(/warn +contacts: 0 tools\n.*skipped.*Cannot read gone\.xlsx/);
  expect(stdout).toMatch(/off: denied/);
});
