/** Next calls this once when the server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { forkWorker } = await import('@/lib/server/fork-worker');
    forkWorker();
  }
}
