import type { Usage } from '@/lib/core/task';
import { layers, type TraceEvent } from '@/lib/core/trace';
import { useWords } from '../_language/language-context';
import { formatDuration } from '../_language/measures';

/** The time is summed over the layers, so that neither the queue nor the pause before a retry counts. */
export function TraceTotals({ trace, usage }: { trace: readonly TraceEvent[]; usage: Usage }) {
  const words = useWords().trace;
  const workedMs = trace.reduce((sum, { node, ms }) => sum + (layers.some((layer) => layer === node) ? ms : 0), 0);
  const figures = [
    [words.took, formatDuration(workedMs)],
    [words.calls, usage.model_calls.toLocaleString('en')],
    [words.input, usage.input_tokens.toLocaleString('en')],
    [words.output, usage.output_tokens.toLocaleString('en')],
  ];
  return (
    <dl className="grid grid-cols-2 gap-x-4 gap-y-2 px-4 py-3 text-sm sm:grid-cols-4 sm:px-5">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt className="text-xs leading-5 text-muted">{label}</dt>
          <dd className="font-semibold tabular-nums">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
