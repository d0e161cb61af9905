import { ChartGantt, ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { TraceTotals } from '@/app/_components/trace-totals';
import { useWords } from '@/app/_language/language-context';
import type { Task } from '@/lib/core/task';
import type { TraceEvent } from '@/lib/core/trace';

export function TracePanel({ task: { task_id, usage }, trace }: { task: Task; trace: readonly TraceEvent[] }) {
  const words = useWords().trace;
  return (
    <section aria-label={words.title} className="card overflow-hidden text-sm">
      <TraceTotals trace={trace} usage={usage} />
      <Link
        href={`/trace/${task_id}`}
        prefetch={false}
        className="flex items-center gap-2 border-t border-line px-4 py-2.5 -outline-offset-2 hover:bg-sunken sm:px-5"
      >
        <ChartGantt size={14} className="text-muted" />
        <span className="font-semibold">{words.open}</span>
        <span className="ml-auto text-muted">{words.events(trace.length)}</span>
        <ChevronRight size={14} className="text-muted" />
      </Link>
    </section>
  );
}
