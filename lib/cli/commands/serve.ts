import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import type { Command } from 'commander';
import { messageOf, OctavoError } from '@/lib/core/errors';
import type { App } from '@/lib/server/app';
import { printProgress, printResult } from '../print';
import { wholeNumber } from '../task-options';

interface Address {
  host: string;
  port: number;
}

/** Next would report a taken port with a stack trace. */
async function checkAddress({ host, port }: Address): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'another program is using that port. Choose another with --port' : messageOf(cause);
    throw new OctavoError('invalid_input', `Cannot listen on ${host}:${port}: ${reason}.`, { cause });
  }
  await once(probe.close(), 'close');
}

interface Options extends Address {
  worker: boolean;
  makeKey?: boolean;
}

async function requireKey(app: App, { host, makeKey }: Options): Promise<void> {
  const { isLoopback } = await import('@/lib/server/hosting');
  const { createKey, hasLiveKey, needsKey } = await import('@/lib/server/operations/keys');
  if (await hasLiveKey(app)) return;
  const { publicUrl } = app.config;
  if (makeKey) {
    const { key } = await createKey(app, { name: 'first start' });
    printResult(`Sign in with this key, and keep it: it is not shown again.\n\n  ${key}\n`);
  } else if (!isLoopback(host)) {
    throw new OctavoError(
      'invalid_input',
      `On ${host}, other machines could read your files. Run "octavo key create", or set OCTAVO_API_KEY, first.`,
    );
  } else if (await needsKey(app)) {
    printProgress('Every key has been revoked, so no one can sign in. Run "octavo key create".');
  } else if (publicUrl && !isLoopback(publicUrl.hostname)) {
    printProgress(`Whoever reaches ${publicUrl.origin} can read every file. Run "octavo key create" to ask for a key.`);
  }
}

async function serve(options: Options): Promise<void> {
  const { openApp } = await import('@/lib/server/app');
  const { describeStorage, loadConfig, prepareWebServer } = await import('@/lib/server/config');
  const { forkWorker } = await import('@/lib/server/fork-worker');
  const { onStop } = await import('@/lib/server/on-stop');
  const { runtimeOf } = await import('@/lib/server/runtime-of');
  const { watchRequests } = await import('@/lib/server/watch-requests');

  const config = loadConfig();
  // This code runs from dist/cli.
  const server = new URL('../web/server.js', import.meta.url);
  // A bad setting or database stops Octavo here, with its own message, and not inside Next.
  const app = await openApp(config);
  try {
    const { model } = runtimeOf(app);
    await requireKey(app, options);
    if (!existsSync(server))
      throw new OctavoError('internal', 'The dashboard is not built. Run "npm run build" in Octavo’s folder.');
    await checkAddress(options);
    printProgress(describeStorage(config));
    printProgress(
      model
        ? `Model: ${model.provider}/${model.name}`
        : 'No model is set: reports and your own templates work now, and "octavo doctor" says how to get one.',
    );
  } finally {
    await app.store.close();
  }

  prepareWebServer(options);
  const worker = options.worker && !config.isServerless ? forkWorker() : null;
  const closeServer = watchRequests();
  onStop(config.drainMs, async (ms) => {
    const deadline = Date.now() + ms;
    // Until the tasks in hand have ended, their users can still follow them.
    await worker?.stop(ms);
    await closeServer(Math.max(500, deadline - Date.now()));
  });
  await import(server.href);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('start the dashboard, the REST API, MCP over HTTP and a worker')
    .option('--port <n>', 'the port to listen on', wholeNumber(1, 65_535), 3000)
    .option('--host <host>', 'the address to listen on; beyond loopback it needs a key', '127.0.0.1')
    .option('--make-key', 'if there is no key, make one and print it')
    .option('--no-worker', 'leave the tasks to "octavo worker"')
    .action(serve);
}
