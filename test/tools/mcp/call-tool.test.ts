import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import { logo } from '../../support/pictures';
import { office, testServers, unruly, writeFiles } from '../../support/servers/mcp-servers';

const say = (text) => ({ content: [{ type: 'text', text }] });

it('passes on "not found" without isError, as doubtful', async () => {
  const { call } = testServers([office]);
  const found = 'A-100: 42 units in stock';
  expect(await call('office__stock', { sku: 'A-100' })).toMatchObject({
    text: found,
    source: found,
    isDoubtful: false,
  });
  const missing = { text: 'Item Z was not found.', isError: false, isDoubtful: true };
  expect(await call('office__stock', { sku: 'Z' })).toMatchObject(missing);
});

it('reads each kind of result', async () => {
  const { call } = testServers([unruly()]);
  const reply = (result) => call('odd__reply', { result });
  expect(await call('odd__refuse')).toMatchObject({ text: 'The ledger is locked', isError: true });
  expect(await reply({ ...say('No 12'), isError: true })).toMatchObject({ isError: true, source: undefined });
  expect((await reply({ structuredContent: { total: 12 } })).source).toBe('{"total":12}');
  expect((await reply({ ...say('Total: 12'), structuredContent: { total: 12 } })).text).toBe('Total: 12');
  expect(await reply({ ...say('Done'), structuredContent: { success: false } })).toMatchObject({ isDoubtful: true });
  expect((await reply(say('{"name": "\\u5f20\\u4e09"}'))).source).toBe('{"name": "张三"}');
  expect((await reply({ content: [] })).text).toBe('The tool returned nothing.');

  const bytes = Buffer.from(logo().bytes);
  const mixed = await reply({
    content: [
      { type: 'resource', resource: { uri: 'memo://1', text: 'Rent: 900' } },
      { type: 'resource_link', uri: 'memo://2', name: 'Lease' },
      { type: 'image', mimeType: 'image/png', data: bytes.toString('base64') },
      { type: 'audio', mimeType: 'audio/wav', data: 'AAAA' },
    ],
  });
  expect(mixed).toMatchObject({
    source: 'Rent: 900\nLease: memo://2',
    files: [{ kind: 'picture', file: { bytes } }],
    notices: [{ code: 'mcp_content_unused', message: expect.stringContaining('audio/wav') }],
  });
  expect(mixed.text).toContain(mixed.files[0].file.filename);
});

it('cuts a long result to the room that it has, between figures, and says so', async () => {
  const { call } = testServers([unruly()]);
  for (const room of [100, 101, 102]) {
    const cut = await call('odd__reply', { result: say('金额 123456 '.repeat(50_000)) }, { room, language: 'zh' });
    expect(estimateTokens(cut.text)).toBeLessThanOrEqual(room);
    expect(cut.text).toMatch(/\[Cut: .*\]$/);
    expect(new Set(cut.source.match(/\d+/g))).toEqual(new Set(['123456']));
    expect(cut.notices).toMatchObject([{ code: 'mcp_result_cut', message: expect.stringContaining('太长') }]);
  }
});

describe('files that a server writes', () => {
  function setUp(config = [unruly(['--root=out'])]) {
    const { folder, call } = testServers(config, { files: { 'out/old.md': 'Old', 'files/a': '', 'away/a': '' } });
    async function write(plan, args) {
      writeFiles(folder, { 'plan.json': plan });
      const { files, notices } = await call('odd__reply', args);
      const taken = files.map(({ path, file, isNew }) => [relative(folder, path), String(file.bytes), isNew]);
      return { taken, notices: notices.map(({ message }) => message) };
    }
    return { folder, write };
  }

  it('are found wherever the call or its result names them', async () => {
    const { folder, write } = setUp();
    for (const [path, args] of [
      ['a.docx', { command: 'create a.docx --type report' }],
      ['Q3 sales.xlsx', { command: 'set "Q3 sales.xlsx" /Sheet1/A1' }],
      ['out/b.pptx', { command: ['add', 'b.pptx', '/'] }],
      ['away/c.md', { output_dir: 'away', name: 'c.md' }],
      ['报告.docx', { result: say('已保存到报告.docx。') }],
      ['d e.pdf', { result: { content: [{ type: 'resource_link', uri: `file://${folder}/d%20e.pdf` }] } }],
      ['f.csv', { result: { ...say('Error: stopped halfway through f.csv'), isError: true } }],
    ]) {
      expect(await write({ [path]: 'New' }, args)).toEqual({ taken: [[path, 'New', true]], notices: [] });
    }
    expect((await write({ 'out/old.md': 'New' }, { file: 'old.md' })).taken).toEqual([['out/old.md', 'New', false]]);
  });

  it('do not include one that is only named, one that is not named, or one that is no document', async () => {
    const { write } = setUp();
    const plan = { 'my notes.md': 'Mine', 'notes.md': 'Another’s', 'run.sh': '' };
    const { taken } = await write(plan, { file: 'my notes.md', script: 'run.sh', result: say('Read out/old.md') });
    expect(taken).toEqual([['my notes.md', 'Mine', true]]);
  });

  it('are left, with a notice, when hidden, among Octavo’s data, or outside the allowed folders', async () => {
    const hidden = await setUp().write({ '.a.md': 'x', 'files/b.md': 'x' }, { paths: ['.a.md', 'files/b.md'] });
    expect(hidden).toEqual({ taken: [], notices: Array(2).fill(expect.stringMatching(/not reviewed.*hidden/)) });

    const { folder, write } = setUp({ mcp_servers: [unruly()], paths: { allowed_dirs: ['out'] } });
    symlinkSync(join(folder, 'away'), join(folder, 'out/link'));
    expect(await write({ 'out/link/c.md': 'x' }, { path: 'out/link/c.md' })).toEqual({
      taken: [],
      notices: [expect.stringMatching(/away.c\.md, which was not reviewed.*outside paths\.allowed_dirs/)],
    });
  });
});
