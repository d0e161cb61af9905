import Link from 'next/link';
import type { Task } from '@/lib/core/task';
import { useLanguage, useWords } from '../_language/language-context';
import { formatMoment } from '../_language/measures';
import { type Standing, standingOf } from './standing';

const dots: Record<Standing, string> = {
  queued: 'bg-line-strong',
  running: 'bg-accent motion-safe:animate-pulse',
  waiting: 'bg-warn',
  ready: 'bg-good',
  to_confirm: 'bg-accent',
  needs_review: 'bg-warn',
  answered: 'bg-good',
  no_file: 'bg-line-strong',
  expired: 'bg-line-strong',
  failed: 'bg-bad',
  cancelled: 'bg-line-strong',
};

export function TaskRow({ task }: { task: Task }) {
  const words = useWords();
  const { language } = useLanguage();
  const standing = standingOf(task);
  const filenames = (task.batch ? task.artifacts.filter(({ mime }) => mime === 'application/zip') : task.artifacts)
    .map(({ filename }) => filename)
    .join(', ');
  return (
    <Link
      href={`/task/${task.task_id}`}
      prefetch={false}
      className="grid grid-cols-[1fr_auto] items-center gap-x-4 px-4 py-2.5 text-sm -outline-offset-2 hover:bg-sunken sm:grid-cols-[1fr_8rem_8.5rem]"
    >
      <span className="col-span-2 min-w-0 sm:col-span-1">
        <span className="block truncate">{task.message}</span>
        {filenames && <span className="block truncate text-xs text-muted">{filenames}</span>}
      </span>
      <span className="flex items-center gap-1.5 text-xs leading-5 text-muted">
        <span className={`size-2 rounded-full ${dots[standing]}`} />
        {words.standing[standing]}
      </span>
      <time dateTime={task.created_at} className="text-right text-xs text-muted">
        {formatMoment(task.created_at, language)}
      </time>
    </Link>
  );
}
