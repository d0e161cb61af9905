import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadConfig } from '@/lib/server/config';
import { openServers } from '@/lib/tools/mcp/open-servers';
import { tempFolder } from '../temp-folder';

export const serverPath = (name) => join(import.meta.dirname, name);

/** Entries for `mcp_servers`. */
export const office = { name: 'office', command: process.execPath, args: [serverPath('office.mjs')] };
export const unruly = (habits = [], fields = {}) => ({
  name: 'odd',
  command: process.execPath,
  args: [serverPath('unruly.mjs'), ...habits],
  ...fields,
});

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** Opens the servers of a config file, given as its text or as a list of entries, in a new folder. */
export function testServers(config, { files = {}, env = {} } = {}) {
  const folder = realpathSync(tempFolder());
  writeFiles(folder, { ...files, 'config.yaml': Array.isArray(config) ? { mcp_servers: config } : config });
  const { PATH, HOME } = process.env;
  const { mcp } = loadConfig({ PATH, HOME, OCTAVO_START_DIR: folder, OCTAVO_DATA_DIR: folder, ...env });
  const servers = openServers(mcp);
  onTestFinished(() => servers.close());
  const discover = () => servers.discover(new AbortController().signal);

  async function call(name, args = {}, context = {}) {
    const { tools, problems } = await discover();
    const tool = tools.find((each) => each.name === name);
    if (!tool) throw new Error(`No tool ${name}. ${problems.join(' ')}`);
    return tool.run(args, { signal: new AbortController().signal, language: 'en', room: 2000, ...context });
  }
  const linesOf = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8').trim().split('\n') : [];
  return { folder, servers, discover, call, linesOf };
}
