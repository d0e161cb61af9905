import { tuneV8 } from '@/lib/system/tune-v8';
import { openApp } from './app';
import { loadConfig } from './config';
import { onStop } from './on-stop';
import { startWorker } from './worker';

// The channel closes however the server ends, even when it is killed. Tasks in hand resume when their leases run out.
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();

tuneV8();
const config = loadConfig();
const worker = openApp(config).then((app) => startWorker(app));
// Windows has no signal to ask with, so the server sends the time that is left.
process.on(
  'message',
  onStop(config.drainMs, async (ms) => (await worker).stop(ms)),
);
await worker;
