import { CircleAlert, Info } from 'lucide-react';
import { isToConfirm } from '@/app/_components/standing';
import { useWords } from '@/app/_language/language-context';
import type { Task } from '@/lib/core/task';
import { Panel } from './panel';

/** Errors of single steps, notices and assumptions, less those that the outcome above has told. */
export function Notes({ task: { status, artifacts, errors, error, notices, understanding, batch } }: { task: Task }) {
  const { notes } = useWords();
  // What is to be confirmed stands on the file's card, and an answer alone has none.
  const lacksFile = status === 'done' && artifacts.length === 0;
  const others = notices.filter((notice) => lacksFile || !isToConfirm(notice)).map(({ message }) => message);
  const told = error ? [error.message, ...others] : others;
  // A batch's errors are its rows', which have a list of their own.
  const faults = batch
    ? []
    : errors.filter((fault) => !told.some((text) => text.includes(fault) || fault.includes(text)));
  const lines = [...faults, ...others, ...(understanding?.assumptions ?? []).map((text) => notes.assumed + text)];
  if (lines.length === 0) return null;
  return (
    <Panel title={notes.title}>
      <ul className="space-y-1.5 text-sm">
        {[...new Set(lines)].map((line) => (
          <li key={line} className="flex gap-2">
            {faults.includes(line) ? (
              <CircleAlert size={14} className="mt-[3px] shrink-0 text-bad" />
            ) : (
              <Info size={14} className="mt-[3px] shrink-0 text-muted" />
            )}
            <span className="min-w-0">{line}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
