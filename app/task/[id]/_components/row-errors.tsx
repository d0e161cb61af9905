import { useState } from 'react';
import { useWords } from '@/app/_language/language-context';
import type { Task } from '@/lib/core/task';

const shownAtFirst = 5;

/** A batch that failed may have stored no rows, so its errors are the only list of them. */
export function RowErrors({ task: { errors, error } }: { task: Task }) {
  const { checks } = useWords();
  const [showsAll, setShowsAll] = useState(false);
  const lines = errors.filter((line) => !error || !line.includes(error.message));
  if (lines.length === 0) return null;
  const shown = showsAll ? lines : lines.slice(0, shownAtFirst);
  return (
    <div className="rounded-lg bg-sunken px-3 py-2 text-sm">
      <ul className="max-h-80 space-y-1 overflow-y-auto">
        {shown.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {shown.length < lines.length && (
        <button type="button" className="mt-1 link" onClick={() => setShowsAll(true)}>
          {checks.more(lines.length - shown.length)}
        </button>
      )}
    </div>
  );
}
