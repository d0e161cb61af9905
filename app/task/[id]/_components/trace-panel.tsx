import { ChevronRight } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import { formatDuration } from '@/app/_language/measures';
import { hasEnded, type Task } from '@/lib/core/task';
import { layers, type TraceEvent } from '@/lib/core/trace';

/** These tell of something, and take no time. */
const announcements = ['bad_row', 'notice', 'reply'];

export function TracePanel({ task: { usage, status }, trace }: { task: Task; trace: readonly TraceEvent[] }) {
  const words = useWords().trace;
  // Summed over the layers, so that neither the queue nor the pause before a retry counts.
  const workedMs = trace.reduce((sum, { node, ms }) => sum + (layers.some((layer) => layer === node) ? ms : 0), 0);
  const figures = [
    [words.took, hasEnded(status) ? formatDuration(workedMs) : '–'],
    [words.calls, usage.model_calls.toLocaleString('en')],
    [words.input, usage.input_tokens.toLocaleString('en')],
    [words.output, usage.output_tokens.toLocaleString('en')],
  ];
  return (
    <section aria-label={words.title} className="card text-sm">
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 px-4 py-3 sm:grid-cols-4 sm:px-5">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt className="text-xs leading-5 text-muted">{label}</dt>
            <dd className="font-semibold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
      <details className="group border-t border-line">
        <summary className="flex list-none items-center gap-1.5 rounded-xl px-4 py-2.5 -outline-offset-2 sm:px-5">
          <ChevronRight size={14} className="text-muted transition-transform group-open:rotate-90" />
          <span className="font-semibold">{words.title}</span>
          <span className="ml-auto text-muted">{words.events(trace.length)}</span>
        </summary>
        <ol className="divide-y divide-line px-4 pb-2 text-xs leading-[18px] sm:px-5">
          {trace.map(({ node, ms, detail }, index) => (
            <li
              key={index}
              className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 py-1.5 sm:grid-cols-[8.5rem_minmax(0,1fr)_auto]"
            >
              <span className="font-mono">{node}</span>
              <span className="text-muted max-sm:order-last max-sm:col-span-2">{detail}</span>
              <span className="text-muted tabular-nums">{!announcements.includes(node) && formatDuration(ms)}</span>
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
