import type { Command } from 'commander';
import { printProgress } from '../print';

async function work(): Promise<void> {
  const { openApp } = await import('@/lib/server/app');
  const { describeStorage } = await import('@/lib/server/config');
  const { onStop } = await import('@/lib/server/on-stop');
  const { runtimeOf } = await import('@/lib/server/runtime-of');
  const { startWorker } = await import('@/lib/server/worker');

  const app = await openApp();
  const { model } = runtimeOf(app);
  const worker = await startWorker(app, printProgress);
  onStop(app.config.drainMs, worker.stop);
  printProgress(describeStorage(app.config));
  printProgress(
    model ? `Model: ${model.provider}/${model.name}` : 'No model is set, so tasks that need one will fail.',
  );
  printProgress('Waiting for tasks.');
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('run queued tasks, and parts of other workers’ batches, until it is stopped')
    .action(work);
}
