import { CircleAlert, SearchX, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectionBanner } from '@/app/_components/connection-banner';
import { DeadEnd } from '@/app/_components/dead-end';
import { useWords } from '@/app/_language/language-context';
import { isNotFound, isUnreachable } from '@/lib/client/call-api';
import { useTask } from '@/lib/client/use-tasks';
import type { Task } from '@/lib/core/task';

function Skeleton({ label }: { label: string }) {
  return (
    <div role="status" aria-label={label} className="pt-6 motion-safe:animate-pulse">
      <div className="h-7 w-2/3 max-w-md rounded-lg bg-line" />
      <div className="mt-2.5 h-5 w-40 rounded-lg bg-line" />
      <div className="mt-6 h-8 rounded-lg bg-line/60" />
      <div className="mt-5 grid gap-4 lg:grid-cols-2">
        <div className="card h-56" />
        <div className="card h-56" />
      </div>
    </div>
  );
}

export function TaskLoader({ id, children }: { id: string; children(task: Task): ReactNode }) {
  const { trouble, loading } = useWords();
  const { data: task, error } = useTask(id);
  if (isNotFound(error)) return <DeadEnd icon={SearchX} {...trouble.noTask} />;
  if (task) {
    return (
      <>
        {error && <ConnectionBanner error={error} />}
        {children(task)}
      </>
    );
  }
  if (isUnreachable(error)) return <DeadEnd icon={Unplug} {...trouble.unreachable} />;
  if (error) return <DeadEnd icon={CircleAlert} title={trouble.refused} text={error.message} />;
  return <Skeleton label={loading} />;
}
