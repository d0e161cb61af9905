import type { Command } from 'commander';
import { OctavoError } from '@/lib/core/errors';
import type { PullOptions } from '@/lib/server/operations/pull-local-model';
import { printJson, printProgress, printResult } from '../print';

/** One line for the runtime, and one for each twentieth of the weights. */
function progressPrinter(): PullOptions['onProgress'] {
  let last = '';
  const megabytes = (bytes: number): string => Math.round(bytes / 1e6).toLocaleString('en-US');
  return ({ stage, done, total }) => {
    const mark = `${stage} ${total ? Math.floor((20 * done) / total) : Math.floor(done / 1e8)}`;
    if (mark === last) return;
    last = mark;
    if (stage === 'runtime') printProgress(done === total ? 'The runtime is installed.' : 'Installing the runtime…');
    else if (total)
      printProgress(`Weights: ${Math.floor((100 * done) / total)}% (${megabytes(done)} of ${megabytes(total)} MB)`);
    else printProgress(`Weights: ${megabytes(done)} MB`);
  };
}

async function pull({ json }: { json?: boolean }): Promise<void> {
  const { loadConfig } = await import('@/lib/server/config');
  const { pullLocalModel } = await import('@/lib/server/operations/pull-local-model');
  const interrupted = new AbortController();
  process.once('SIGINT', () =>
    interrupted.abort(new OctavoError('cancelled', 'Stopped. Run "octavo model pull" again to go on.')),
  );

  const installed = await pullLocalModel(loadConfig(), { onProgress: progressPrinter(), signal: interrupted.signal });
  if (json) return printJson(installed);
  const use = installed.in_use ? 'Octavo now writes with it.' : 'Set PROVIDER=local to write with it.';
  printResult(`The embedded model is ready: ${installed.weights}\n${use}`);
}

export function addModel(program: Command): void {
  program
    .command('model')
    .description('manage the embedded model, which writes with no key')
    .command('pull')
    .description('install its runtime and weights in the data folder; only the runtime when LOCAL_MODEL is a file')
    .option('--json', 'print what was installed as JSON')
    .action(pull);
}
