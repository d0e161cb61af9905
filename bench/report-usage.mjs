// Preloaded into each timed process. The figures cover all of its threads, so only the main one reports them.
import { readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function report() {
  const usage = process.resourceUsage();
  // On Linux a child's maxRSS starts from the size of its parent, which here holds all the rows. VmHWM is its own.
  const status = process.platform === 'linux' ? readFileSync('/proc/self/status', 'utf8') : '';
  const maxRSS = Number(/^VmHWM:\s*(\d+) kB/m.exec(status)?.[1] ?? usage.maxRSS);
  writeSync(3, JSON.stringify({ ...usage, maxRSS }));
}

if (isMainThread) process.on('exit', report);
