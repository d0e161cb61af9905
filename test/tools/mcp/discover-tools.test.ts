import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nameForModel } from '@/lib/tools/mcp/discover-tools';
import { testServers, unruly } from '../../support/servers/mcp-servers';

const hinted = [
  { name: 'plain' },
  { name: 'wipe', annotations: { destructiveHint: true } },
  { name: 'look', annotations: { destructiveHint: true, readOnlyHint: true } },
];
const listing = (tools, entries = [unruly()]) => testServers(entries, { files: { 'tools.json': tools } });

it.each([
  [{}, { plain: 'allow', wipe: 'ask', look: 'allow' }],
  [{ permission: 'allow' }, { plain: 'allow', wipe: 'allow', look: 'allow' }],
  [
    { permission: 'ask', tools: { look: 'allow', wipe: 'deny' } },
    { plain: 'ask', look: 'allow' },
  ],
  [{ permission: { plain: 'deny' } }, { wipe: 'ask', look: 'allow' }],
  [{ permission: { '*': 'deny', look: 'ask' } }, { look: 'ask' }],
])('turns %j into the permissions %j', async (fields, expected) => {
  const { tools, problems } = await listing(hinted, [unruly([], fields)]).discover();
  expect(Object.fromEntries(tools.map(({ name, server }) => [name.slice(5), server.permission]))).toEqual(expected);
  expect(problems).toEqual([]);
  for (const tool of tools) expect(tool).toMatchObject({ isStored: true, isReadOnly: tool.name === 'odd__look' });
});

it('reports a permission that names no tool', async () => {
  const { problems } = await listing(hinted, [unruly([], { tools: { plian: 'deny' } })]).discover();
  expect(problems).toEqual([expect.stringMatching(/no tool "plian".*"deny".*plain, wipe, look/)]);
});

it('starts a server once, only when asked, and never one that is denied', async () => {
  const { servers, discover, linesOf } = testServers([unruly(), unruly([], { name: 'off', permission: 'deny' })]);
  expect(servers.names).toEqual(['odd']);
  expect(linesOf('pids.log')).toEqual([]);
  await Promise.all([discover(), discover()]);
  expect(linesOf('pids.log')).toHaveLength(1);
});

it('reads every page of a list, and gives up on one that never ends', async () => {
  const entries = [unruly(['paged']), unruly(['endless'], { name: 'loop' })];
  const { tools, problems } = await listing(hinted, entries).discover();
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'odd__plain odd__wipe odd__look loop__plain loop__wipe loop__look',
  );
  expect(problems).toEqual([expect.stringMatching(/"loop" never ended its list/)]);
});

it('loses only the tool whose schema is invalid, and calls the others by their true names', async () => {
  const { discover, call, linesOf } = listing([
    { name: 'bad', inputSchema: { properties: { a: { $ref: '#/$defs/missing' } } } },
    { description: 'Nameless' },
    { name: '查询.客户', description: 'Finds a customer.', outputSchema: { type: 'array' } },
  ]);
  const { tools, problems } = await discover();
  expect(problems).toEqual([expect.stringContaining('no name'), expect.stringContaining('"bad" an invalid schema')]);
  expect(tools).toMatchObject([{ description: '查询.客户 (odd): Finds a customer.' }]);
  await call(tools[0].name);
  expect(linesOf('calls.log')).toEqual(['查询.客户']);
});

it('gives distinct tools distinct names that every provider takes', () => {
  const name = fc.string({
    unit: fc.constantFrom('a', '_', '__', '.', '查', '询', 'x'.repeat(30)),
    minLength: 1,
    maxLength: 3,
  });
  const pairs = fc.uniqueArray(fc.tuple(name, name), { selector: String, minLength: 300, maxLength: 300 });
  const property = fc.property(pairs, (all) => {
    const names = all.map(([server, tool]) => nameForModel(server, tool));
    expect(names.filter((each) => !/^[A-Za-z0-9_-]{1,64}$/.test(each))).toEqual([]);
    expect(new Set(names).size).toBe(all.length);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
  expect(nameForModel('a__b', 'c')).not.toBe(nameForModel('a', 'b__c'));
});
