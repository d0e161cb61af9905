import { standingOf } from '@/app/_components/standing';
import { useWords } from '@/app/_language/language-context';
import { useTrace } from '@/lib/client/use-trace';
import { hasEnded, type Task } from '@/lib/core/task';
import { Checks, Repaired } from './checks';
import { LayerProgress } from './layer-progress';
import { Notes } from './notes';
import { Outcome } from './outcome';
import { Replies } from './replies';
import { RequestHeading } from './request-heading';
import { Rows } from './rows';
import { Scores } from './scores';
import { StepsPanel } from './steps-panel';
import { TracePanel } from './trace-panel';

export function TaskView({ task }: { task: Task }) {
  const words = useWords();
  const trace = useTrace(task).data ?? [];
  // A review that is not the task's last word must not be read as one.
  const quality = task.status === 'done' ? task.quality : null;
  const review = quality && (
    <>
      <Scores quality={quality} />
      <Repaired checks={quality.repaired} />
      <Checks checks={quality.checks} isBatch={task.batch !== null} />
    </>
  );
  const hasRows = task.status === 'done' && task.batch !== null;
  return (
    <>
      <RequestHeading task={task} />
      <p role="status" className="sr-only">
        {words.standing[standingOf(task)]}
      </p>
      <LayerProgress status={task.status} trace={trace} />
      <div className="mt-5 grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,6fr)_minmax(0,7fr)]">
        <div className="space-y-4">
          <Outcome task={task} trace={trace} />
          <Notes task={task} />
          <Replies replies={task.replies} />
          {hasRows ? <Rows task={task} /> : review}
        </div>
        <div className="space-y-4 lg:sticky lg:top-4">
          {(task.plan.length > 0 || !hasEnded(task.status)) && <StepsPanel task={task} />}
          {hasRows && review}
          <TracePanel task={task} trace={trace} />
        </div>
      </div>
    </>
  );
}
