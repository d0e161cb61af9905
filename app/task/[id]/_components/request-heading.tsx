import Link from 'next/link';
import { useState } from 'react';
import { useTitle } from '@/app/_components/use-title';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatMoment } from '@/app/_language/measures';
import { hasEnded, type Task } from '@/lib/core/task';
import { clip } from '@/lib/core/text';
import { DeleteButton } from './delete-button';
import { FileChip } from './file-chip';

const headingLength = 140;

export function RequestHeading({ task }: { task: Task }) {
  const words = useWords();
  const { language } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const heading = clip(task.message, headingLength);
  useTitle(clip(task.message, 60));
  const isCut = heading !== task.message.trim();
  return (
    <div className="pt-6">
      <h1 className="max-w-4xl text-lg font-semibold tracking-tight sm:text-xl">{heading}</h1>
      <div className="mt-1 flex min-h-8 flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
        {task.inputs.map((input) => (
          <FileChip key={input.file_id} artifact={input} />
        ))}
        <time dateTime={task.created_at}>{formatMoment(task.created_at, language)}</time>
        {task.parent && (
          <Link href={`/task/${task.parent}`} prefetch={false} className="link">
            {words.task.parent}
          </Link>
        )}
        {task.repeat_of && (
          <Link href={`/task/${task.repeat_of}`} prefetch={false} className="link">
            {words.review.repeatOf}
          </Link>
        )}
        {isCut && (
          <button type="button" aria-expanded={isOpen} className="rounded text-accent" onClick={() => setOpen(!isOpen)}>
            {isOpen ? words.task.showLess : words.task.showAll}
          </button>
        )}
        {hasEnded(task.status) && <DeleteButton id={task.task_id} />}
      </div>
      {isOpen && <p className="card mt-2 px-4 py-3 whitespace-pre-wrap">{task.message}</p>}
    </div>
  );
}
