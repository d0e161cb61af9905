import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useWords } from '../_language/language-context';

/** A trail is the cursors that led to a page, with dots between. It is empty on the first page. */
export const cursorOf = (trail: string): string | undefined => trail.split('.').at(-1) || undefined;

export function Pager({
  trail,
  next,
  onGo,
}: {
  trail: string;
  next: string | null | undefined;
  onGo(trail: string): void;
}) {
  const { paging } = useWords();
  const cursors = trail ? trail.split('.') : [];
  if (cursors.length === 0 && !next) return null;
  return (
    <nav aria-label={paging.label} className="mt-3 flex items-center justify-between gap-2">
      <button
        type="button"
        className="button"
        disabled={cursors.length === 0}
        onClick={() => onGo(cursors.slice(0, -1).join('.'))}
      >
        <ChevronLeft size={14} />
        {paging.back}
      </button>
      <span role="status" className="text-sm text-muted tabular-nums">
        {paging.page(cursors.length + 1)}
      </span>
      <button
        type="button"
        className="button"
        disabled={!next}
        onClick={() => next !== cursors.at(-1) && onGo([...cursors, next].join('.'))}
      >
        {paging.next}
        <ChevronRight size={14} />
      </button>
    </nav>
  );
}
