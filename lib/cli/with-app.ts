import type { App } from '@/lib/server/app';

/** Opens the store for one command, and closes it whatever happens. */
export async function withApp<T>(work: (app: App) => Promise<T>): Promise<T> {
  const app = await (await import('@/lib/server/app')).openApp();
  try {
    return await work(app);
  } finally {
    await app.store.close();
  }
}
