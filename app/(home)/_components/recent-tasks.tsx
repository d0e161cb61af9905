import Link from 'next/link';
import { type Standing, standingOf } from '@/app/_components/standing';
import { explainError } from '@/app/_language/explain-error';
import { useLanguage, useWords } from '@/app/_language/language-context';
import { formatMoment } from '@/app/_language/measures';
import { useRecentTasks } from '@/lib/client/use-tasks';
import type { Task } from '@/lib/core/task';

const shown = 10;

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

function TaskRow({ task }: { task: Task }) {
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
      className="grid grid-cols-[1fr_auto] items-center gap-x-4 px-4 py-2.5 text-sm -outline-offset-2 hover:bg-sunken sm:grid-cols-[1fr_8rem_7rem]"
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

export function RecentTasks() {
  const words = useWords();
  const { data: tasks, error } = useRecentTasks(shown);
  const instead = error ? explainError(error, words) : tasks ? words.recent.none : words.loading;
  return (
    <section className="mt-9">
      <div className="mb-2.5 flex items-baseline justify-between">
        <h2 className="font-semibold">{words.recent.title}</h2>
        {tasks?.length === shown && (
          <Link href="/tasks" prefetch={false} className="rounded text-sm text-accent hover:underline">
            {words.nav.allTasks}
          </Link>
        )}
      </div>
      {tasks && tasks.length > 0 ? (
        <ul className="card divide-y divide-line overflow-hidden">
          {tasks.map((task) => (
            <li key={task.task_id}>
              <TaskRow task={task} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="card bg-transparent px-4 py-6 text-center text-sm text-muted">{instead}</p>
      )}
    </section>
  );
}
