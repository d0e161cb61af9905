/** Next calls this once when the server starts. The built server's worker is started by `octavo serve`. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs' && process.env.NODE_ENV === 'development') {
    const { forkWorker } = await import('@/lib/server/fork-worker');
    forkWorker();
  }
}
