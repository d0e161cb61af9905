import { useWords } from '@/app/_language/language-context';
import type { TaskStatus } from '@/lib/core/task';
import type { TraceEvent } from '@/lib/core/trace';
import { StateIcon } from './state-icon';
import { layerStates, type WorkState } from './work-state';

const bars: Record<WorkState, string> = {
  pending: 'bg-line',
  running: 'bg-accent/40 motion-safe:animate-pulse',
  done: 'bg-accent-fill',
  failed: 'bg-bad',
  skipped: 'bg-line',
  stopped: 'bg-muted',
};

export function LayerProgress({ status, trace }: { status: TaskStatus; trace: readonly TraceEvent[] }) {
  const { layers } = useWords();
  return (
    <ol aria-label={layers.title} className="mt-4 grid grid-cols-4 gap-x-1.5 gap-y-2.5 lg:grid-cols-8">
      {layerStates(status, trace).map(({ layer, state }) => (
        <li key={layer} aria-current={state === 'running' ? 'step' : undefined}>
          <div className={`h-[3px] rounded-full transition-colors ${bars[state]}`} />
          <div
            className={`mt-1.5 flex items-center gap-1.5 text-xs sm:text-sm ${state === 'running' || state === 'failed' ? 'text-ink' : 'text-muted'}`}
          >
            <span className="max-sm:sr-only">
              <StateIcon state={state} />
            </span>
            {layers.names[layer]}
          </div>
        </li>
      ))}
    </ol>
  );
}
