import { messageOf } from '@/lib/core/errors';
import type { Server } from '@/lib/core/status';
import { findOffice } from '@/lib/documents/office/find-office';
import { reopen } from '@/lib/documents/read/reopen';
import { writeDocument } from '@/lib/documents/write/write-document';
import { describeProviders, explainMissingModel, type ProviderStatus, resolveModel } from '@/lib/models/resolve-model';
import { showDatabaseUrl } from '@/lib/store/database-url';
import { openApp } from '../app';
import type { Config } from '../config';
import { type ClientConfig, clientConfigs } from '../mcp/client-configs';
import { runtimeOf } from '../runtime-of';
import { version } from '../version';
import { checkServer } from './list-servers';
import { shortQuestion } from './test-provider';

export interface Finding {
  name: string;
  /** With a `warn`, part of Octavo is unavailable. */
  status: 'ok' | 'warn' | 'fail';
  detail: string;
}

export interface Diagnosis {
  version: string;
  checks: Finding[];
  providers: ProviderStatus[];
  servers: Server[];
  /** What to paste into each MCP client. */
  clients: ClientConfig[];
}

async function tryOut(name: string, work: () => Promise<string>): Promise<Finding> {
  try {
    return { name, status: 'ok', detail: await work() };
  } catch (error) {
    return { name, status: 'fail', detail: messageOf(error) };
  }
}

async function checkDatabase(config: Config, onKeyNeeded: () => void): Promise<string> {
  const app = await openApp(config);
  try {
    runtimeOf(app);
    if (await app.store.keys.wereEverMade()) onKeyNeeded();
    await app.store.ping();
    return `${showDatabaseUrl(config.databaseUrl)}, up to date`;
  } finally {
    await app.store.close();
  }
}

async function checkFonts(): Promise<string> {
  const title = '中文 English';
  const { bytes } = await writeDocument({ title, language: 'zh', blocks: [] }, 'pdf');
  const read = (await reopen({ filename: 'test.pdf', bytes })).title;
  if (read !== title) throw new Error(`A test PDF reads "${read}" instead of "${title}". Install Octavo again.`);
  return 'a PDF in Chinese and English was written and read back';
}

function checkOffice({ childEnv }: Config): Finding {
  const program = findOffice(childEnv);
  const detail = program ?? 'not found, so a Word file or deck that becomes a PDF gets Octavo’s own layout';
  return { name: 'LibreOffice', status: program ? 'ok' : 'warn', detail };
}

async function checkModel({ models }: Config, ask: boolean): Promise<Finding> {
  const model = resolveModel(models);
  if (!model)
    return {
      name: 'Model',
      status: 'warn',
      detail: `Only reports, your own templates, conversions and plain edits work. ${explainMissingModel(models)}`,
    };
  return tryOut('Model', async () => {
    if (!ask) return `${model.provider}/${model.name} (not called; add --ask to try it)`;
    const reply = await model.generate(shortQuestion);
    return [`${reply.from} answered`, ...reply.notices.map(({ message }) => message)].join('. ');
  });
}

/** Tries each thing that Octavo depends on. It calls the model only when `ask` is set, as that may cost money. */
export async function diagnose(config: Config, { ask }: { ask: boolean }): Promise<Diagnosis> {
  let isLocked = config.apiKey !== undefined;
  const checks: Finding[] = [
    { name: 'Settings', status: 'ok', detail: ['the environment', ...config.files].join(', ') },
    await tryOut('Database', () => checkDatabase(config, () => (isLocked = true))),
    await tryOut('Fonts', checkFonts),
    checkOffice(config),
    await checkModel(config, ask),
  ];
  const servers = await Promise.all(config.mcp.servers.map((entry) => checkServer(entry, config.mcp)));
  return {
    version,
    checks,
    providers: describeProviders(config.models),
    servers,
    clients: clientConfigs(config, isLocked),
  };
}
