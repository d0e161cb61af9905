'use client';

import { ArrowLeft, ChartGantt } from 'lucide-react';
import Link from 'next/link';
import { useMemo } from 'react';
import { Blank, Loading } from '@/app/_components/blank';
import { ErrorLine } from '@/app/_components/error-line';
import { PageHeading } from '@/app/_components/page-heading';
import { TaskLoader } from '@/app/_components/task-loader';
import { TraceTotals } from '@/app/_components/trace-totals';
import { useAddress } from '@/app/_components/use-address';
import type { Words } from '@/app/_language/english';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { formatDuration } from '@/app/_language/measures';
import { useTrace } from '@/lib/client/use-trace';
import type { Task, Usage } from '@/lib/core/task';
import { clip } from '@/lib/core/text';
import type { TraceEvent } from '@/lib/core/trace';
import { layOutTrace, type Span } from './lay-out-trace';
import { columns, SpanRow } from './span-row';

function titleOf({ name, event, kind, hasFailed }: Span, { plan }: Task, words: Words): string {
  const names: Record<string, string> = { ...words.layers.names, ...words.trace.nodes };
  if (kind === 'model' && !hasFailed) return event.detail.split(': ')[0] ?? name;
  if (!name.startsWith('step:')) return names[name] ?? name;
  const tool = /^[\w-]+/.exec(event.detail)?.[0] ?? name;
  const title = name === event.node && plan.find(({ id }) => `step:${id}` === name)?.title;
  if (!title) return tool;
  return title.startsWith(tool) ? title : `${title} · ${tool}`;
}

function usageIn(events: readonly TraceEvent[]): Usage {
  const calls = events.filter(({ node }) => node === 'row:model');
  const sum = (count: 'input_tokens' | 'output_tokens') => calls.reduce((total, call) => total + (call[count] ?? 0), 0);
  return { model_calls: calls.length, input_tokens: sum('input_tokens'), output_tokens: sum('output_tokens') };
}

function TraceView({ task }: { task: Task }) {
  const all = useWords();
  const words = all.trace;
  const [get, change] = useAddress();
  const row = get('row');
  const { data: events, error } = useTrace(task, { row, full: true });
  const { spans, totalMs } = useMemo(() => layOutTrace(events ?? []), [events]);
  return (
    <>
      <PageHeading title={row ? words.ofRow(row) : words.title} lead={clip(task.message, 140)}>
        <Link href={`/task/${task.task_id}`} className="button">
          <ArrowLeft size={14} />
          {words.back}
        </Link>
      </PageHeading>
      {error && <ErrorLine>{explainError(error, all)}</ErrorLine>}
      {!events && !error && <Loading />}
      {events?.length === 0 && <Blank icon={ChartGantt} {...words.none} />}
      {events && events.length > 0 && (
        <>
          <div className="card mb-3">
            <TraceTotals trace={events} usage={row ? usageIn(events) : task.usage} />
          </div>
          <div className="card overflow-hidden text-sm">
            <div
              aria-hidden="true"
              className={`${columns} border-b border-line px-4 py-2 text-xs text-muted tabular-nums max-md:hidden`}
            >
              <span />
              <span className="flex justify-between">
                {[0, 0.25, 0.5, 0.75, 1].map((share) => (
                  <span key={share}>{formatDuration(share * totalMs)}</span>
                ))}
              </span>
              <span className="text-right">{words.tokens}</span>
              <span className="text-right">{words.time}</span>
            </div>
            <ol aria-label={words.title} className="divide-y divide-line">
              {spans.map((span) => {
                const isOpen = get('open') === String(span.index);
                const toggle = () => change({ open: isOpen ? '' : String(span.index) });
                return (
                  <SpanRow
                    key={span.index}
                    span={span}
                    title={titleOf(span, task, all)}
                    totalMs={totalMs}
                    isOpen={isOpen}
                    onToggle={toggle}
                  />
                );
              })}
            </ol>
          </div>
          <p className="mt-3 text-xs leading-5 text-muted">{row ? words.rowHint : words.hint}</p>
        </>
      )}
    </>
  );
}

export function TracePage({ id }: { id: string }) {
  return <TaskLoader id={id}>{(task) => <TraceView task={task} />}</TaskLoader>;
}
