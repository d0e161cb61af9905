import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isPostgres } from '@/lib/store/database-url';
import { findBuilt } from '@/lib/system/find-built';
import type { Config } from '../config';

export interface ClientConfig {
  client: string;
  /** Where to paste it. */
  where: string;
  config: Record<string, unknown>;
}

/** A client starts the server from some other folder, with few variables and often no PATH to Node. No key is printed. */
function launchOf({ startDir, dataDir, databaseUrl, envFile, configFile }: Config) {
  const bin = realpathSync(join(findBuilt('main'), '..', '..', '..', 'bin', 'octavo.mjs'));
  const database = isPostgres(databaseUrl) ? 'YOUR_DATABASE_URL' : decodeURIComponent(databaseUrl);
  const env = {
    OCTAVO_DATA_DIR: dataDir,
    ...(databaseUrl !== `file:${join(dataDir, 'octavo.db')}` && { DATABASE_URL: database }),
    ...(envFile !== join(startDir, '.env') && { OCTAVO_ENV_FILE: envFile }),
    ...(configFile !== join(startDir, 'config.yaml') && { OCTAVO_CONFIG: configFile }),
  };
  return { command: process.execPath, args: [bin, 'mcp', '--dir', startDir], env };
}

export function clientConfigs(config: Config, needsKey: boolean): ClientConfig[] {
  const onStdio = { mcpServers: { octavo: launchOf(config) } };
  const overHttp = {
    url: `${config.publicUrl?.href.replace(/\/$/, '') ?? 'http://127.0.0.1:3000'}/api/mcp`,
    ...(needsKey && { headers: { Authorization: 'Bearer YOUR_OCTAVO_API_KEY' } }),
  };
  return [
    {
      client: 'Claude Desktop',
      where: 'Settings > Developer > Edit Config (claude_desktop_config.json)',
      config: onStdio,
    },
    { client: 'Cursor', where: '~/.cursor/mcp.json', config: onStdio },
    { client: 'Cherry Studio', where: 'Settings > MCP > Add > Import from JSON', config: onStdio },
    { client: 'Dify', where: 'Tools > MCP > Add MCP Server (HTTP), while "octavo serve" runs', config: overHttp },
  ];
}
