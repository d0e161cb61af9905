'use client';

import { type ReactNode, useState } from 'react';
import { canPreview } from '@/app/_components/preview/frame-page';
import { standingOf } from '@/app/_components/standing';
import { TaskLoader } from '@/app/_components/task-loader';
import { useWords } from '@/app/_language/language-context';
import { useRows } from '@/lib/client/use-rows';
import { useTrace } from '@/lib/client/use-trace';
import { hasEnded, type Task } from '@/lib/core/task';
import { Checks } from './checks';
import { Figures } from './figures';
import { LayerProgress } from './layer-progress';
import { NextTime } from './next-time';
import { Notes } from './notes';
import { Outcome } from './outcome';
import { Repairs } from './repairs';
import { Replies } from './replies';
import { RequestHeading } from './request-heading';
import { Rows } from './rows';
import { Scores } from './scores';
import { ShowContext, type Shown } from './showing';
import { Stage } from './stage';
import { StepsPanel } from './steps-panel';
import { TracePanel } from './trace-panel';

/** What the preview starts with: the delivered files, or a batch's first document. */
function useOwnFiles(task: Task): Shown[] {
  const first = useRows(task).data?.find(({ artifact }) => artifact)?.artifact;
  const files = task.status !== 'done' ? [] : task.batch ? [first ?? []].flat() : task.artifacts;
  return files.flatMap((file) => (file.state !== 'expired' && canPreview(file.filename) ? { file } : []));
}

/** On a phone the two columns are one, and `order` puts the file right under the outcome. */
function Part({ order, children }: { order: string; children: ReactNode }) {
  return <div className={`min-w-0 space-y-4 empty:hidden ${order}`}>{children}</div>;
}

function TaskView({ task }: { task: Task }) {
  const words = useWords();
  const trace = useTrace(task).data ?? [];
  const own = useOwnFiles(task);
  const [picked, setPicked] = useState<{ shown: Shown; at: string | null } | null>(null);
  // A review that is not the task's last word must not be read as one.
  const quality = task.status === 'done' ? task.quality : null;
  const column = 'min-w-0 flex-col gap-4 max-lg:contents lg:flex';
  return (
    <ShowContext value={(shown) => setPicked({ shown, at: task.finished_at })}>
      <RequestHeading task={task} />
      <p role="status" className="sr-only">
        {words.standing[standingOf(task)]}
      </p>
      <LayerProgress status={task.status} trace={trace} />
      <div className="mt-5 grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]">
        <div className={column}>
          <Part order="order-1">
            <Outcome task={task} trace={trace} />
          </Part>
          <Part order="order-3">
            <Notes task={task} />
            <Replies replies={task.replies} />
            {task.status === 'done' && task.batch && <Rows task={task} />}
            {quality && (
              <>
                <Scores quality={quality} />
                <Repairs quality={quality} />
                <Checks checks={quality.checks} isBatch={task.batch !== null} />
                <NextTime task={task} />
              </>
            )}
          </Part>
        </div>
        <div className={column}>
          <Part order="order-2">
            <Stage own={own} picked={picked?.at === task.finished_at ? picked.shown : null} />
          </Part>
          <Part order="order-4">
            {quality && <Figures figures={quality.figures} inputs={task.inputs} />}
            {(task.plan.length > 0 || !hasEnded(task.status)) && <StepsPanel task={task} />}
            <TracePanel task={task} trace={trace} />
          </Part>
        </div>
      </div>
    </ShowContext>
  );
}

export function TaskPage({ id }: { id: string }) {
  return <TaskLoader id={id}>{(task) => <TaskView task={task} />}</TaskLoader>;
}
