/** Next calls this once when the server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { sharedApp } = await import('@/lib/server/app');
    const { startWorker } = await import('@/lib/server/worker');
    startWorker(await sharedApp());
  }
}
