import { ThumbsDown, ThumbsUp } from 'lucide-react';
import Link from 'next/link';
import { type SyntheticEvent, useState } from 'react';
import { z } from 'zod';
import { ErrorLine } from '@/app/_components/error-line';
import { useDraft } from '@/app/_components/use-draft';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useRateTask } from '@/lib/client/use-tasks';
import type { Task } from '@/lib/core/task';
import { Panel } from './panel';

const noteSchema = z.string();

/** A rating, and a note that similar tasks will follow. */
export function NextTime({ task: { task_id, feedback } }: { task: Task }) {
  const all = useWords();
  const words = all.review;
  const rate = useRateTask(task_id);
  const [note, setNote] = useState('');
  useDraft(`note ${task_id}`, noteSchema, note || null, setNote);

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    rate.mutate({ rating: feedback.rating ?? -1, note }, { onSuccess: () => setNote('') });
  }

  const ratings = [
    [1, ThumbsUp, words.good],
    [-1, ThumbsDown, words.bad],
  ] as const;
  return (
    <Panel title={words.rate}>
      <div className="flex flex-wrap gap-2">
        {ratings.map(([rating, Icon, text]) => (
          <button
            key={rating}
            type="button"
            aria-pressed={feedback.rating === rating}
            className="button aria-pressed:border-accent aria-pressed:bg-accent/8 aria-pressed:text-accent"
            onClick={() => rate.mutate({ rating })}
          >
            <Icon size={14} />
            {text}
          </button>
        ))}
      </div>
      {feedback.rating && (
        <form onSubmit={save} className="mt-2.5 flex gap-2">
          <input
            aria-label={words.note}
            placeholder={words.note}
            maxLength={500}
            value={note}
            onChange={({ target }) => setNote(target.value)}
            className="field min-w-0 grow"
          />
          <button type="submit" className="button" disabled={rate.isPending || note.trim() === ''}>
            {words.saveNote}
          </button>
        </form>
      )}
      <p role="status" className="mt-2 text-sm text-muted">
        {rate.isSuccess && rate.variables.note
          ? words.noteSaved
          : feedback.used.length > 0
            ? words.used(feedback.used.length)
            : words.rateHint}{' '}
        <Link href="/experience" prefetch={false} className="link underline decoration-accent/40">
          {words.seeExperience}
        </Link>
      </p>
      {rate.error && <ErrorLine>{explainError(rate.error, all)}</ErrorLine>}
    </Panel>
  );
}
