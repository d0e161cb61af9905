import { messageOf } from '@/lib/core/errors';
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

export async function openApp(config: Config = loadConfig()): Promise<App> {
  const store = await openStore(config);
  await sweepOrWarn(store);
  return { config, store, namespace: 'default' };
}

/** The one that the routes share. */
export function sharedApp(): Promise<App> {
  return perProcess('app', openApp);
}
