// The entry of the embedded model's own process, which start-host.ts forks.
import { messageOf } from '@/lib/core/errors';
import { type Engine, loadEngine } from './load-engine';
import type { HostAnswer, HostRequest } from './protocol';

const [runtime = '', weights = '', contextTokens = ''] = process.argv.slice(2);
let engine: Engine | undefined;

async function answer(request: HostRequest): Promise<HostAnswer> {
  try {
    engine ??= await loadEngine(runtime, weights, Number(contextTokens));
    return await engine(request);
  } catch (error) {
    return { kind: engine ? 'failed' : 'load_failed', message: messageOf(error) };
  }
}

/** An ordinary exit would wait for the native work in hand, and there is nothing to save. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}

process.on('message', async (request) => process.send?.(await answer(request as HostRequest)));
// The channel closes however the parent ends.
process.on('disconnect', die);
if (process.connected === false) die();
// Ctrl-C reaches the whole process group, and it is for the parent to decide what it means.
process.on('SIGINT', () => {});
