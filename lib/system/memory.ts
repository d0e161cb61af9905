import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { inMegabytes } from '@/lib/core/beyond-limit';
import { OctavoError } from '@/lib/core/errors';

/** V8's limit counts the young heap, and it gives up before the old one is quite full. */
const usableShare = 0.85;
/** So little is never the file's fault. */
const trifle = 16 * 2 ** 20;

const heapUsed = () => getHeapStatistics().used_heap_size;

/** The most that any work may expect of the heap. */
export const usableHeap = (): number => getHeapStatistics().heap_size_limit * usableShare;

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/**
 * Running out of heap ends the process, and cannot be caught. So work on a file says what it expects to need in all,
 * as often as it learns more, and is refused if that would not fit beside what the heap held when it began.
 */
export function memoryGauge(filename: string): (bytes: number) => void {
  const usable = usableHeap();
  let held = heapUsed();
  return (bytes) => {
    if (bytes < trifle || held + bytes <= usable) return;
    if (bytes <= usable) {
      collectGarbage();
      held = Math.min(held, heapUsed());
      if (held + bytes <= usable) return;
    }
    throw new OctavoError(
      'too_large',
      `${filename} needs more memory than is free, of the ${inMegabytes(usable)} that Octavo may use. Split it into smaller files, or allow more with --max-old-space-size in NODE_OPTIONS.`,
    );
  };
}

/** For work whose size is known before it starts. */
export function needMemory(filename: string, bytes: number): void {
  if (bytes >= trifle) memoryGauge(filename)(bytes);
}
