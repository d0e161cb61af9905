import Link from 'next/link';
import { TaskRow } from '@/app/_components/task-row';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useTasks } from '@/lib/client/use-tasks';

const shown = 10;

export function RecentTasks() {
  const words = useWords();
  const { data, error } = useTasks({ limit: shown });
  const tasks = data?.tasks;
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
