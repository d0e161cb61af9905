import type { Discovery } from './discover-tools';
import type { Link } from './open-link';
import type { Servers } from './servers';
import type { McpSettings } from './settings';
import { unlessAborted } from './unless-aborted';

/** One is made for each poll of the worker, so it loads and starts nothing until `discover`. */
export function openServers(settings: McpSettings): Servers {
  const entries = settings.servers.filter(
    ({ permission, tools }) => permission !== 'deny' || Object.values(tools).some((each) => each !== 'deny'),
  );
  let links: Link[] = [];
  let isClosed = false;
  let discovery: Promise<Discovery> | undefined;

  async function discoverAll(): Promise<Discovery> {
    if (entries.length === 0) return { tools: [], problems: [] };
    const [{ openLink }, { discoverTools }] = await Promise.all([import('./open-link'), import('./discover-tools')]);
    if (!isClosed) links = entries.map((entry) => openLink(entry, settings));
    const found = await Promise.all(links.map((link) => discoverTools(link, settings)));
    return { tools: found.flatMap(({ tools }) => tools), problems: found.flatMap(({ problems }) => problems) };
  }

  return {
    names: entries.map(({ name }) => name),
    permissions: entries.map(({ permission, tools }) => [permission, tools]),
    async discover(signal) {
      signal.throwIfAborted();
      discovery ??= discoverAll();
      return unlessAborted(discovery, signal);
    },
    async close() {
      isClosed = true;
      await Promise.allSettled(links.map((link) => link.close()));
    },
  };
}
