import { ChartGantt, Check, CircleX, Download, type LucideIcon, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { SearchBox } from '@/app/_components/search-box';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useRows } from '@/lib/client/use-rows';
import type { BatchRow } from '@/lib/core/batch';
import type { Task } from '@/lib/core/task';
import { Panel } from './panel';
import { useShow } from './showing';

const looks: Record<BatchRow['status'], [LucideIcon, string]> = {
  failed: [CircleX, 'text-bad'],
  needs_review: [TriangleAlert, 'text-warn'],
  ok: [Check, 'text-good'],
};

function Row({ taskId, row: { row, name, status, note, artifact } }: { taskId: string; row: BatchRow }) {
  const { rows, file } = useWords();
  const show = useShow();
  const [Icon, tone] = looks[status];
  return (
    <li className="flex gap-2 py-2">
      <Icon size={14} role="img" aria-label={rows.status[status]} className={`mt-[3px] shrink-0 ${tone}`} />
      <span className="min-w-14 shrink-0 text-muted tabular-nums">{rows.number(row)}</span>
      <div className="min-w-0 grow">
        {artifact && artifact.state !== 'expired' ? (
          <button
            type="button"
            className="rounded text-left hover:text-accent hover:underline"
            onClick={() => show({ file: artifact })}
          >
            {name || artifact.filename}
          </button>
        ) : (
          <p>{name || artifact?.filename}</p>
        )}
        {note && <p className={`first-letter:uppercase ${status === 'ok' ? 'text-muted' : tone}`}>{note}</p>}
      </div>
      {artifact?.state === 'expired' && <span className="shrink-0 text-muted">{file.hasExpired}</span>}
      <Link
        href={`/trace/${taskId}?row=${row}`}
        prefetch={false}
        aria-label={rows.trace(row)}
        title={rows.trace(row)}
        className={`button button-quiet -my-1.5 px-2 ${artifact ? '-mr-2' : 'mr-6'}`}
      >
        <ChartGantt size={15} />
      </Link>
      {artifact && artifact.state !== 'expired' && (
        <a
          href={artifact.url}
          download={artifact.filename}
          aria-label={rows.download(artifact.filename)}
          title={artifact.filename}
          className="button button-quiet -my-1.5 -mr-2 px-2 text-accent"
        >
          <Download size={15} />
        </a>
      )}
    </li>
  );
}

export function Rows({ task }: { task: Task }) {
  const words = useWords();
  const [q, search] = useState('');
  const { data: rows, error, isPending, hasNextPage, isFetchingNextPage, fetchNextPage } = useRows(task, q);
  return (
    <Panel
      id="rows"
      title={words.rows.title}
      aside={task.batch && words.batch.progress(task.batch.done, task.batch.total)}
    >
      {(task.batch?.total ?? 0) > 20 && (
        <div className="mb-2.5 flex">
          <SearchBox label={words.rows.search} value={q} onSearch={search} />
        </div>
      )}
      {rows?.length === 0 && <p className="pb-3 text-sm text-muted">{words.paging.noMatch.title}</p>}
      {isPending && <p className="text-sm text-muted">{words.loading}</p>}
      {rows && (
        <ul className="-mb-2 divide-y divide-line border-t border-line text-sm">
          {rows.map((row) => (
            <Row key={row.row} taskId={task.task_id} row={row} />
          ))}
        </ul>
      )}
      {hasNextPage && (
        <button
          type="button"
          className="button mt-3 w-full"
          disabled={isFetchingNextPage}
          onClick={() => fetchNextPage()}
        >
          {isFetchingNextPage && <Spinner size={14} />}
          {words.rows.more}
        </button>
      )}
      {error && <ErrorLine>{explainError(error, words)}</ErrorLine>}
    </Panel>
  );
}
