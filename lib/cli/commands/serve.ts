import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import type { Command } from 'commander';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { printProgress } from '../print';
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

async function serve(address: Address): Promise<void> {
  const { openApp } = await import('@/lib/server/app');
  const { loadConfig, prepareWebServer } = await import('@/lib/server/config');
  const { isLoopback } = await import('@/lib/server/http/guard');
  const { runtimeOf } = await import('@/lib/server/runtime-of');

  const config = loadConfig();
  if (!isLoopback(address.host) && !config.apiKey) {
    throw new OctavoError(
      'invalid_input',
      `On ${address.host}, other machines could read your files. Set OCTAVO_API_KEY first.`,
    );
  }
  // This code runs from dist/cli.
  const server = new URL('../web/server.js', import.meta.url);
  if (!existsSync(server))
    throw new OctavoError('internal', 'The dashboard is not built. Run "npm run build" in Octavo’s folder.');
  await checkAddress(address);

  // A bad setting or database stops Octavo here, with its own message, and not inside Next.
  const app = await openApp(config);
  const { model } = runtimeOf(app);
  await app.store.close();

  printProgress(`Data folder: ${config.dataDir}`);
  printProgress(
    model
      ? `Model: ${model.provider}/${model.name}`
      : 'No model is set: reports and your own templates work now, and "octavo doctor" says how to get one.',
  );
  prepareWebServer(address);
  await import(server.href);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('start the dashboard, the REST API, MCP over HTTP and a worker')
    .option('--port <n>', 'the port to listen on', wholeNumber(1, 65_535), 3000)
    .option('--host <host>', 'the address to listen on; beyond loopback it needs OCTAVO_API_KEY', '127.0.0.1')
    .action(serve);
}
