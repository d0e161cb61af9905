import { join } from 'node:path';
import { defaultNamespace } from '@/lib/core/access';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';
import { openStore, type Store } from '@/lib/store/open-store';
import { type Config, loadConfig } from './config';

/** What every operation is given. */
export interface App {
  config: Config;
  store: Store;
  /** Whose tasks and files the caller sees. */
  namespace: string;
}

/** A file that cannot be removed must not stop other work. The next sweep tries again. */
export function sweepOrWarn(store: Store): Promise<void> {
  return store.sweep().catch((error) => console.error(`octavo: cannot remove expired files: ${messageOf(error)}`));
}

/** For the default namespace, which is the operator's own. */
export async function openApp(config: Config = loadConfig()): Promise<App> {
  const store = await openStore(config);
  await sweepOrWarn(store);
  return { config, store, namespace: defaultNamespace };
}

/** The one that the routes share. If it cannot be opened, the next request tries again. */
export function sharedApp(): Promise<App> {
  const shared = perProcess('app', (): { app?: Promise<App> } => ({}));
  if (!shared.app) {
    shared.app = openApp();
    shared.app.catch(() => (shared.app = undefined));
  }
  return shared.app;
}

/** The operator's app as another namespace has it: with only the folders and servers that were granted to it. */
export function inNamespace(app: App, namespace: string): App {
  if (namespace === app.namespace) return app;
  const { config } = app;
  const { allowedDirs = [], servers = [] } = config.grants.get(namespace) ?? {};
  // Hidden, so that no request's path reaches it.
  const folder = join(/* turbopackIgnore: true */ config.delivery.folder, '.namespaces', namespace);
  const own = { allowedDirs, mcp: { ...config.mcp, allowedDirs, servers }, delivery: { ...config.delivery, folder } };
  return { ...app, namespace, config: { ...config, ...own } };
}

export function requireOperator({ namespace }: App): void {
  if (namespace === defaultNamespace) return;
  throw new OctavoError('forbidden', 'This concerns the whole server, so it needs a key of the default namespace.');
}
