import { Check, CircleX, Download, type LucideIcon, TriangleAlert } from 'lucide-react';
import { ErrorLine } from '@/app/_components/error-line';
import { Spinner } from '@/app/_components/spinner';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useRows } from '@/lib/client/use-rows';
import type { BatchRow } from '@/lib/core/batch';
import type { Task } from '@/lib/core/task';
import { Panel } from './panel';

const looks: Record<BatchRow['status'], [LucideIcon, string]> = {
  failed: [CircleX, 'text-bad'],
  needs_review: [TriangleAlert, 'text-warn'],
  ok: [Check, 'text-good'],
};

function Row({ row: { row, name, status, note, artifact } }: { row: BatchRow }) {
  const { rows, file } = useWords();
  const [Icon, tone] = looks[status];
  return (
    <li className="flex gap-2 py-2">
      <Icon size={14} role="img" aria-label={rows.status[status]} className={`mt-[3px] shrink-0 ${tone}`} />
      <span className="min-w-14 shrink-0 text-muted tabular-nums">{rows.number(row)}</span>
      <div className="min-w-0 grow">
        <p>{name || artifact?.filename}</p>
        {note && <p className={`first-letter:uppercase ${status === 'ok' ? 'text-muted' : tone}`}>{note}</p>}
      </div>
      {artifact?.state === 'expired' && <span className="shrink-0 text-muted">{file.hasExpired}</span>}
      {artifact && artifact.state !== 'expired' && (
        <a
          href={artifact.url}
          download={artifact.filename}
          aria-label={rows.download(artifact.filename)}
          title={artifact.filename}
          className="button button-quiet -my-1.5 -mr-2 text-accent"
        >
          <Download size={15} />
        </a>
      )}
    </li>
  );
}

export function Rows({ task }: { task: Task }) {
  const words = useWords();
  const { data: rows, error, isPending, hasNextPage, isFetchingNextPage, fetchNextPage } = useRows(task);
  return (
    <Panel
      id="rows"
      title={words.rows.title}
      aside={task.batch && words.batch.progress(task.batch.done, task.batch.total)}
    >
      {isPending && <p className="text-sm text-muted">{words.loading}</p>}
      {rows && (
        <ul className="-mb-2 divide-y divide-line border-t border-line text-sm">
          {rows.map((row) => (
            <Row key={row.row} row={row} />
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
