import { existsSync, readFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import envPaths from 'env-paths';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { messageOf, OctavoError, parseInput } from '@/lib/core/errors';
import { type Permissions, permissionsSchema } from '@/lib/core/permission';
import { type Limits, limitsSchema, type ReviewSettings, reviewSchema } from '@/lib/harness/runtime';
import { providerNames, settingName } from '@/lib/models/providers';
import type { ModelSettings } from '@/lib/models/settings';
import { isPostgres, showDatabaseUrl } from '@/lib/store/database-url';
import { entriesSchema, type McpSettings, secondsSchema, settleEntry } from '@/lib/tools/mcp/settings';
import { type Hosting, readHosting, urlSchema } from './hosting';
import { misspeltKey } from './misspelt-key';
import { type Grant, grantsSchema, settleGrants } from './namespaces';
import { type Delivery, readDelivery } from './toolbox/delivery';

type Environment = Record<string, string | undefined>;
type Setting = (name: string) => string | undefined;

export interface Config extends Hosting {
  startDir: string;
  /** What a request over HTTP or MCP may read and save to. */
  allowedDirs: string[];
  /** The environment less its keys, for the programs that Octavo starts. */
  childEnv: Environment;
  dataDir: string;
  databaseUrl: string;
  /** How long uploads and delivered files last. Without it, they stay. */
  expireDays: number | undefined;
  /** Requests other than GET, for each namespace and process. */
  writesPerMinute: number;
  /** What each namespace other than the default one may use. */
  grants: ReadonlyMap<string, Grant>;
  delivery: Delivery;
  models: ModelSettings;
  limits: Limits;
  review: ReviewSettings;
  permissions: Permissions;
  mcp: McpSettings;
  /** Where the settings files are looked for. */
  envFile: string;
  configFile: string;
  /** The settings files that were found. */
  files: string[];
}

const daysHint = 'expected a number of days up to 36500, as in 30, or 0 for never';
const daysSchema = z.number(daysHint).min(0, daysHint).max(36_500, daysHint);
const fileSchema = z.object({
  mcp_servers: entriesSchema,
  limits: limitsSchema
    .extend({ mcp_timeout_s: secondsSchema.default(30), requests_per_minute: z.number().int().min(1).default(1200) })
    .prefault({}),
  review: reviewSchema.prefault({}),
  tool_permissions: permissionsSchema.default({}),
  paths: z.object({ allowed_dirs: z.array(z.string().min(1)).optional() }).default({}),
  namespaces: grantsSchema,
  artifacts: z.strictObject({ expire_days: daysSchema.optional() }).default({}),
});
const secretNames = /_API_KEY$|^(?:DATABASE_URL|PGPASSWORD|POSTGRES_PASSWORD|CRON_SECRET)$/;
const providerSchema = z.enum(providerNames);

function settingsIn(...sources: Environment[]): Setting {
  return (name) => {
    const names = [name, name.replace(/^OCTAVO_/, 'STORMIND_')];
    return sources.flatMap((source) => names.map((key) => source[key]?.trim())).find(Boolean);
  };
}

function readSettingsFile(path: string): string {
  try {
    return existsSync(/* turbopackIgnore: true */ path)
      ? readFileSync(/* turbopackIgnore: true */ path, 'utf8').replace(/^\uFEFF/, '')
      : '';
  } catch (cause) {
    throw new OctavoError('invalid_input', `Cannot read ${path}: ${messageOf(cause)}`, { cause });
  }
}

function readConfigFile(path: string): z.infer<typeof fileSchema> {
  const text = readSettingsFile(path);
  let content: unknown;
  try {
    content = parseYaml(text);
  } catch (cause) {
    // Only the first line: the rest quotes the file, which may hold a secret.
    throw new OctavoError('invalid_input', `${path} is not valid YAML: ${messageOf(cause).split('\n')[0]}`);
  }
  const misspelt = misspeltKey(content, Object.keys(fileSchema.shape));
  if (misspelt) throw new OctavoError('invalid_input', `${path}: "${misspelt.key}" should be ${misspelt.meant}.`);
  return parseInput(fileSchema, content ?? {}, path);
}

function readModelSettings(
  setting: Setting,
  childEnv: Environment,
  folder: string,
  dataDir: string,
  maxRetries: number,
): ModelSettings {
  const read = <T>(name: string, schema: z.ZodType<T>): T => parseInput(schema, setting(name), name);
  const tokensSchema = z.coerce.number('expected a number of tokens, as in 32768').int().min(1024).optional();
  const providers = Object.fromEntries(
    providerNames.map((provider) => {
      const model = setting(settingName(provider, 'MODEL'));
      const isPath = provider === 'local' && model !== undefined && !model.startsWith('hf:');
      const apiKey = setting(settingName(provider, 'API_KEY'));
      const baseUrl = read(settingName(provider, 'BASE_URL'), urlSchema);
      const imageModel = setting(settingName(provider, 'IMAGE_MODEL'));
      const contextTokens = read(settingName(provider, 'CONTEXT'), tokensSchema);
      return [
        provider,
        {
          apiKey,
          baseUrl,
          imageModel,
          contextTokens,
          model: isPath ? resolve(/* turbopackIgnore: true */ folder, model) : model,
        },
      ];
    }),
  ) as ModelSettings['providers'];
  const fallbacks = (setting('FALLBACK_PROVIDER') ?? '')
    .toLowerCase()
    .split(',')
    .map((name) => name.trim());
  return {
    provider: parseInput(z.enum([...providerNames, 'none']).optional(), setting('PROVIDER')?.toLowerCase(), 'PROVIDER'),
    fallbacks: fallbacks
      .filter((name) => name && name !== 'none')
      .map((name) => parseInput(providerSchema, name, 'FALLBACK_PROVIDER')),
    timeoutS: read('OCTAVO_MODEL_TIMEOUT_S', z.coerce.number().positive().max(86_400).optional()),
    maxRetries,
    contextTokens: read('OCTAVO_MODEL_CONTEXT', tokensSchema),
    providers,
    dataDir,
    hfEndpoint: read('HF_ENDPOINT', urlSchema),
    childEnv,
  };
}

function databaseUrlOf(given: string | undefined, folder: string, dataDir: string, isServerless: boolean): string {
  if (given && isPostgres(given)) {
    if (URL.canParse(given) || /^[^/]+\/\/[^/]*@\//.test(given)) return given;
    throw new OctavoError(
      'invalid_input',
      'DATABASE_URL is no valid address. In its password, write # as %23, / as %2F and ? as %3F.',
    );
  }
  if (isServerless) {
    throw new OctavoError(
      'unsupported',
      'Vercel keeps no file between requests, so SQLite would lose every task. Set DATABASE_URL to a postgres:// address.',
    );
  }
  if (given && !given.startsWith('file:')) {
    throw new OctavoError(
      'unsupported',
      'DATABASE_URL must be a SQLite file, as in file:./octavo.db, or a postgres:// address. Unset it to use the data folder.',
    );
  }
  const path = given
    ? resolve(/* turbopackIgnore: true */ folder, given.replace(/^file:(?:\/\/)?/, ''))
    : join(/* turbopackIgnore: true */ dataDir, 'octavo.db');
  return `file:${path.replace(/[%?#]/g, encodeURIComponent)}`;
}

/** Settings come from the environment, then from the .env file. Relative paths start where Octavo was started. */
export function loadConfig(env: Environment = process.env): Config {
  const folder = env.OCTAVO_START_DIR ?? process.cwd();
  const at = (path: string): string => resolve(/* turbopackIgnore: true */ folder, path);
  const envFile = at(settingsIn(env)('OCTAVO_ENV_FILE') ?? '.env');
  const setting = settingsIn(env, parseEnv(readSettingsFile(envFile)) as Environment);
  const configFile = at(setting('OCTAVO_CONFIG') ?? 'config.yaml');
  const { mcp_servers, limits, review, tool_permissions, paths, namespaces, artifacts } = readConfigFile(configFile);
  const days = setting('OCTAVO_EXPIRE_DAYS');
  const expireDays = days ? parseInput(daysSchema, Number(days), 'OCTAVO_EXPIRE_DAYS') : artifacts.expire_days;
  const hosting = readHosting(setting, env);
  const { isServerless } = hosting;
  const ownFolder = isServerless
    ? join(/* turbopackIgnore: true */ tmpdir(), 'octavo')
    : envPaths('octavo', { suffix: '' }).data;
  const dataDir = at(setting('OCTAVO_DATA_DIR') ?? ownFolder);
  const childEnv = Object.fromEntries(Object.entries(env).filter(([name]) => !secretNames.test(name)));
  const startDir = at('.');
  const isTooWide = isServerless || startDir === homedir() || startDir === dirname(startDir);
  const besideConfig = (path: string): string => resolve(/* turbopackIgnore: true */ dirname(configFile), path);
  const allowedDirs = paths.allowed_dirs?.map(besideConfig) ?? (isTooWide ? [] : [startDir]);
  const servers = (mcp_servers ?? []).map((entry) => settleEntry(entry, setting, limits.mcp_timeout_s));
  return {
    ...hosting,
    startDir,
    allowedDirs,
    childEnv,
    dataDir,
    databaseUrl: databaseUrlOf(setting('DATABASE_URL'), folder, dataDir, isServerless),
    expireDays: expireDays || undefined,
    writesPerMinute: limits.requests_per_minute,
    grants: settleGrants(namespaces, besideConfig, servers),
    delivery: readDelivery(
      setting,
      at(setting('OCTAVO_OUTPUT_DIR') ?? join(/* turbopackIgnore: true */ dataDir, 'outputs')),
    ),
    models: readModelSettings(setting, childEnv, folder, dataDir, limits.max_retries),
    limits,
    review,
    permissions: tool_permissions,
    mcp: { servers, folder: dirname(configFile), allowedDirs, dataDir, childEnv },
    envFile,
    configFile,
    files: [envFile, configFile].filter((path) => existsSync(/* turbopackIgnore: true */ path)),
  };
}

/** As if Octavo had been started in `folder`. */
export function loadConfigIn(folder: string | undefined): Config {
  if (folder === undefined) return loadConfig();
  if (!existsSync(/* turbopackIgnore: true */ folder))
    throw new OctavoError('invalid_input', `--dir: there is no folder ${folder}.`);
  return loadConfig({ ...process.env, OCTAVO_START_DIR: resolve(/* turbopackIgnore: true */ folder) });
}

export function describeStorage({ databaseUrl, dataDir }: Config): string {
  return isPostgres(databaseUrl) ? `Database: ${showDatabaseUrl(databaseUrl)}` : `Data folder: ${dataDir}`;
}

/** Next's server takes its address from the environment, and moves to its own folder when it starts. */
export function prepareWebServer({ host, port }: { host: string; port: number }): void {
  Object.assign(process.env, {
    HOSTNAME: host,
    PORT: String(port),
    OCTAVO_START_DIR: process.cwd(),
    NEXT_TELEMETRY_DISABLED: '1',
    // It would end the process at once, with tasks in hand.
    NEXT_MANUAL_SIG_HANDLE: '1',
  });
}
