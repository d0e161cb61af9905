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

export async function openApp(config: Config = loadConfig()): Promise<App> {
  return { config, store: await openStore(config), namespace: 'default' };
}

/** The one that the routes share. */
export function sharedApp(): Promise<App> {
  return perProcess('app', openApp);
}
