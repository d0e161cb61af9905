import { CircleX } from 'lucide-react';
import { Preview } from '@/app/_components/preview/preview';
import { useWords } from '@/app/_language/language-context';
import { useArtifact } from '@/lib/client/use-artifacts';
import { rowPreviewUrl } from '@/lib/client/use-batch-preview';
import type { BatchDraft, PreviewRow } from '@/lib/core/batch-preview';
import { extensionOf, stemOf } from '@/lib/core/formats';

/** A row's document. Where there can be none yet, its cells. */
export function RowSample({ draft, row, columns }: { draft: BatchDraft; row: PreviewRow; columns: string[] }) {
  const words = useWords();
  const template = useArtifact(draft.template).data;
  if (template && !row.problem) {
    const filename = `${stemOf(row.filename)}.${extensionOf(template.filename)}`;
    return (
      <Preview
        url={rowPreviewUrl(draft, row.row)}
        filename={filename}
        className="h-[36rem] rounded-xl border border-line"
      />
    );
  }
  return (
    <section aria-label={words.rows.number(row.row)} className="rounded-xl border border-line bg-page p-4 text-sm">
      <h3 className="font-semibold">{[words.rows.number(row.row), row.name].filter(Boolean).join(' · ')}</h3>
      {row.problem ? (
        <p className="mt-1 flex gap-1.5 text-bad">
          <CircleX size={14} className="mt-[3px] shrink-0" />
          <span className="first-letter:uppercase">{row.problem}</span>
        </p>
      ) : (
        !draft.template && <p className="mt-1 text-muted">{words.fill.rows.notWritten}</p>
      )}
      <dl className="mt-3 grid grid-cols-[minmax(0,1fr)_minmax(0,2fr)] gap-x-4 gap-y-1.5">
        {columns.map((column, at) => (
          <div key={column} className="contents">
            <dt className="text-muted">{column}</dt>
            <dd>{row.cells[at] || <span className="text-muted italic">{words.fill.rows.blank}</span>}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
