import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { needsSetting } from '../../support/outside';
import { serverPath, testServers } from '../../support/servers/mcp-servers';

const python = needsSetting('OCTAVO_TEST_PYTHON');

describe.skipIf(!python)('a server on the official Python SDK', () => {
  it('works after three lines of config', async () => {
    const config = `mcp_servers:
  - name: rates
    command: python
    args: ["my_server.py"]`;
    const { call, folder } = testServers(config, {
      files: { 'my_server.py': readFileSync(serverPath('rates.py'), 'utf8') },
      env: { PATH: dirname(python) },
    });
    const allowance = (trip) => call('rates__hotel_allowance', { trip });
    expect(JSON.parse((await allowance({ city: '杭州', nights: 3 })).source)).toEqual({ allowance: 1350 });
    await expect(allowance({ city: 'Lyon' })).rejects.toThrow('trip.nights: is required');
    expect(await allowance({ city: 'Oslo', nights: 1 })).toMatchObject({ isError: true });
    expect(await call('rates__save_note', { path: '备忘.md', text: '# 备忘' })).toMatchObject({
      text: 'Saved.',
      files: [{ kind: 'outside', path: join(folder, '备忘.md'), isNew: true }],
    });
  });
});

it('uses the official filesystem server after three lines of config', async () => {
  const config = `mcp_servers:
  - name: fs
    command: ${resolve('node_modules/.bin/mcp-server-filesystem')}
    args: ["papers"]`;
  const { discover, call, folder } = testServers(config, { files: { 'papers/old.md': 'Rent: 900' } });
  const { tools, problems } = await discover();
  expect(problems).toEqual([]);
  expect(Object.fromEntries(tools.map((tool) => [tool.name, [tool.server.permission, tool.isReadOnly]]))).toMatchObject(
    {
      fs__read_text_file: ['allow', true],
      fs__create_directory: ['allow', false],
      fs__write_file: ['ask', false],
    },
  );
  expect(await call('fs__read_text_file', { path: 'old.md' })).toMatchObject({ source: 'Rent: 900', files: [] });
  expect(await call('fs__read_text_file', { path: 'none.md' })).toMatchObject({ isError: true });

  const written = await call('fs__write_file', { path: 'new note.md', content: 'See old.md' });
  expect(written.files).toMatchObject([{ path: join(folder, 'papers/new note.md'), isNew: true }]);
  const edited = await call('fs__edit_file', { path: 'old.md', edits: [{ oldText: '900', newText: '950' }] });
  expect(edited.files).toMatchObject([{ file: { filename: 'old.md', bytes: Buffer.from('Rent: 950') }, isNew: false }]);
});
