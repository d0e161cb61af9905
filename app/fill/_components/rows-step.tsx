import { Check, CircleX, Info, Play, TriangleAlert } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { cursorOf, Pager } from '@/app/_components/pager';
import { SearchBox } from '@/app/_components/search-box';
import { Spinner } from '@/app/_components/spinner';
import { Tabs } from '@/app/_components/tabs';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useBatchPreview } from '@/lib/client/use-batch-preview';
import { useStartBatch } from '@/lib/client/use-tasks';
import type { BatchDraft, BatchPreview, PreviewRow } from '@/lib/core/batch-preview';
import type { StepProps } from './answers';
import { Grouping } from './grouping';
import { OutputOptions } from './output-options';
import { RowSample } from './row-sample';
import { StepFrame } from './step-frame';

function Findings({ preview: { total, failed, doubts, notices } }: { preview: BatchPreview }) {
  const words = useWords().fill.rows;
  const warnings = [...(failed > 0 ? [words.problems(failed, total)] : []), ...doubts];
  const lines = [
    ...(warnings.length === 0 ? [{ text: words.allSound(total), Icon: Check, tone: 'text-good' }] : []),
    ...warnings.map((text) => ({ text, Icon: TriangleAlert, tone: 'text-warn' })),
    // The choice of groups is right above.
    ...notices
      .filter(({ code }) => code !== 'not_grouped')
      .map(({ message }) => ({ text: message, Icon: Info, tone: 'text-muted' })),
  ];
  return (
    <ul className="space-y-1.5 text-sm">
      {lines.map(({ text, Icon, tone }) => (
        <li key={text} className="flex gap-2">
          <Icon size={14} className={`mt-[3px] shrink-0 ${tone}`} />
          <span className="min-w-0">{text}</span>
        </li>
      ))}
    </ul>
  );
}

function RowButton({
  row: { row, name, filename, problem },
  isShown,
  onShow,
}: {
  row: PreviewRow;
  isShown: boolean;
  onShow(): void;
}) {
  const words = useWords();
  const Icon = problem ? CircleX : Check;
  return (
    <button
      type="button"
      aria-pressed={isShown}
      onClick={onShow}
      className="flex w-full gap-2 px-3 py-1.5 text-left -outline-offset-2 hover:bg-sunken aria-pressed:bg-accent/8"
    >
      <Icon size={14} className={`mt-[3px] shrink-0 ${problem ? 'text-bad' : 'text-good'}`} />
      <span className="min-w-14 shrink-0 text-muted tabular-nums">{words.rows.number(row)}</span>
      <span className="min-w-0">
        <span className="block truncate">{problem ? name : filename}</span>
        {problem && <span className="block text-bad first-letter:uppercase">{problem}</span>}
      </span>
    </button>
  );
}

export function RowsStep({ draft, onStart, ...props }: StepProps & { draft: BatchDraft; onStart(): void }) {
  const all = useWords();
  const words = all.fill.rows;
  const router = useRouter();
  const [{ q, only, trail }, setView] = useState({ q: '', only: '', trail: '' });
  const [picked, setPicked] = useState<number>();
  const { data: preview, error, isPlaceholderData } = useBatchPreview(draft, { q, only, cursor: cursorOf(trail) });
  const sample = useRef<HTMLDivElement>(null);
  const start = useStartBatch();
  const shown = preview?.rows.find(({ row }) => row === picked) ?? preview?.rows[0];
  const count = preview ? preview.total - preview.failed : 0;
  const isStarting = start.isPending || start.isSuccess;
  const fault = error ?? start.error;

  function pick(row: number): void {
    setPicked(row);
    // On a phone the document is below the list.
    const top = sample.current?.getBoundingClientRect().top ?? 0;
    if (top > innerHeight * 0.75) sample.current?.scrollIntoView();
  }

  function run(): void {
    start.mutate(draft, {
      onSuccess({ task_id }) {
        onStart();
        router.push(`/task/${task_id}`);
      },
    });
  }

  const action = (
    <button
      type="button"
      className="button button-primary"
      disabled={count === 0 || isPlaceholderData || isStarting}
      onClick={run}
    >
      {isStarting ? <Spinner size={14} /> : <Play size={14} />}
      {count > 0 ? words.make(count) : all.composer.submitBatch}
    </button>
  );
  return (
    <StepFrame {...props} title={words.title} lead={words.lead} action={action}>
      {!preview && !error && (
        <p role="status" className="text-sm text-muted">
          {all.loading}
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]">
        <div className="space-y-3">
          {preview?.gathers_rows && <Grouping {...props} columns={preview.columns} />}
          {preview?.obstacle && <ErrorLine>{preview.obstacle}</ErrorLine>}
          {preview && !preview.obstacle && (
            <>
              <Findings preview={preview} />
              <div className="flex flex-wrap gap-2">
                {/* Other names or groups may mend the last problem, and the way back to all rows must stay. */}
                {(preview.failed > 0 || only !== '') && (
                  <Tabs
                    label={all.rows.title}
                    tabs={[
                      ['', words.all],
                      ['problems', words.onlyProblems(preview.failed)],
                    ]}
                    value={only}
                    onChange={(name) => setView({ q, only: name, trail: '' })}
                  />
                )}
                <SearchBox
                  label={all.rows.search}
                  value={q}
                  onSearch={(text) => setView({ q: text, only, trail: '' })}
                />
              </div>
              {preview.rows.length === 0 && (
                <p className="py-6 text-center text-sm text-muted">{all.paging.noMatch.title}</p>
              )}
              <ul
                aria-label={all.rows.title}
                className="divide-y divide-line overflow-hidden rounded-lg border border-line text-sm empty:hidden"
              >
                {preview.rows.map((row) => (
                  <li key={row.row}>
                    <RowButton row={row} isShown={row === shown} onShow={() => pick(row.row)} />
                  </li>
                ))}
              </ul>
              <Pager trail={trail} next={preview.next_cursor} onGo={(page) => setView({ q, only, trail: page })} />
            </>
          )}
          <OutputOptions {...props} columns={preview?.columns ?? []} />
        </div>
        <div ref={sample} className="min-w-0">
          {preview && shown && <RowSample draft={draft} row={shown} columns={preview.columns} />}
        </div>
      </div>
      {fault && <ErrorLine>{explainError(fault, all)}</ErrorLine>}
    </StepFrame>
  );
}
