import { useWords } from '@/app/_language/language-context';
import type { BatchProgress as Counts } from '@/lib/core/batch';
import { useTimeLeft } from './use-time-left';

export function BatchProgress({ counts: { done, failed, total }, isRunning }: { counts: Counts; isRunning?: boolean }) {
  const left = useTimeLeft(done && done + failed, total);
  const { batch } = useWords();
  const share = (count: number) => ({ width: `${(100 * count) / total}%` });
  return (
    <div>
      <div
        role="progressbar"
        aria-label={batch.documents(total)}
        aria-valuenow={done + failed}
        aria-valuemax={total}
        aria-valuetext={batch.progress(done, total)}
        className="flex h-2 overflow-hidden rounded-full bg-line"
      >
        <div className="bg-accent-fill transition-[width] duration-500" style={share(done)} />
        <div className="bg-bad" style={share(failed)} />
      </div>
      <p className="mt-1.5 flex flex-wrap justify-between gap-x-4 tabular-nums">
        {batch.progress(done, total)}
        {failed > 0 && <span className="text-bad">{batch.failed(failed)}</span>}
        {isRunning && left !== null && <span className="text-muted">{batch.timeLeft(Math.ceil(left / 1000))}</span>}
      </p>
    </div>
  );
}
