import { perProcess } from '@/lib/core/per-process';
import type { Server, ServerList } from '@/lib/core/status';
import { clip } from '@/lib/core/text';
import { hideSecrets } from '@/lib/tools/mcp/hide-secrets';
import { openServers } from '@/lib/tools/mcp/open-servers';
import type { McpSettings, ServerEntry } from '@/lib/tools/mcp/settings';
import type { App } from '../app';

/** Starts a server, asks for its tools, and stops it. */
export async function checkServer(entry: ServerEntry, mcp: McpSettings): Promise<Server> {
  const servers = openServers({ ...mcp, servers: [entry] });
  try {
    const found = await servers.discover(new AbortController().signal);
    const tools = found.tools.flatMap(({ name, description, server, isReadOnly }) => {
      const shown = clip(hideSecrets(description, entry.credentials), 300);
      return server ? [{ name, description: shown, permission: server.permission, read_only: isReadOnly }] : [];
    });
    return {
      name: entry.name,
      tools,
      denied_tools: Object.keys(entry.tools).filter((name) => entry.tools[name] === 'deny'),
      problems: found.problems,
      denied: servers.names.length === 0,
    };
  } finally {
    await servers.close();
  }
}

/** Callers who ask at the same time share one look, so that reloading a page starts no more programs. */
export async function listServers({ config: { mcp, permissions }, namespace }: App): Promise<ServerList> {
  const looks = perProcess('server checks', () => new Map<string, Promise<Server[]>>());
  const look =
    looks.get(namespace) ??
    Promise.all(mcp.servers.map((entry) => checkServer(entry, mcp))).finally(() => looks.delete(namespace));
  looks.set(namespace, look);
  return { servers: await look, tool_permissions: permissions };
}
