import {
  Ban,
  CircleAlert,
  Clock,
  Info,
  KeyRound,
  MessageCircleQuestion,
  MessageSquareText,
  ShieldQuestion,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorLine } from '@/app/_components/error-line';
import { findFile } from '@/app/_components/find-file';
import { ModelHelp } from '@/app/_components/model-help';
import { Spinner } from '@/app/_components/spinner';
import type { Words } from '@/app/_language/english';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useHealth } from '@/lib/client/use-health';
import { useCancelTask } from '@/lib/client/use-tasks';
import type { ErrorCode } from '@/lib/core/errors';
import { templateExtensions } from '@/lib/core/formats';
import type { Task } from '@/lib/core/task';
import type { TraceEvent } from '@/lib/core/trace';
import { BatchProgress } from './batch-progress';
import { AnswerVerdict, Delivery } from './delivery';
import { ReplyForm } from './reply-form';
import { RowErrors } from './row-errors';
import { WaysOn } from './ways-on';

const failureKinds: Partial<Record<ErrorCode, keyof Words['failure']>> = {
  model_required: 'model',
  invalid_input: 'input',
  unsupported: 'input',
  too_large: 'input',
  not_found: 'input',
  gone: 'input',
  model_failed: 'provider',
  bad_reply: 'provider',
  timeout: 'limit',
  budget_exceeded: 'limit',
};

function Card({ icon, tone, title, children }: { icon: ReactNode; tone: string; title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="card space-y-3 p-4 sm:p-5">
      <h2 className="flex items-center gap-3 text-[17px] font-semibold">
        <span className={`grid size-9 shrink-0 place-items-center rounded-lg bg-current/10 ${tone}`}>{icon}</span>
        {title}
      </h2>
      {children}
    </section>
  );
}

function Cancel({ id }: { id: string }) {
  const words = useWords();
  const cancel = useCancelTask(id);
  return (
    <div className="pt-1">
      <button type="button" className="button" disabled={cancel.isPending} onClick={() => cancel.mutate()}>
        {words.task.cancel}
      </button>
      {cancel.error && <ErrorLine>{explainError(cancel.error, words)}</ErrorLine>}
    </div>
  );
}

function NeedsModel({ task }: { task: Task }) {
  const words = useWords();
  const model = useHealth().data?.model;
  return (
    <Card icon={<KeyRound size={18} />} tone="text-warn" title={words.failure.model}>
      <p className="text-muted">{model ? words.model.nowSet(model.name) : words.model.worksNow}</p>
      {!model && <ModelHelp />}
      <WaysOn id={task.task_id} ways={['retry', 'edit']} lead="retry" />
    </Card>
  );
}

function Failed({ task }: { task: Task }) {
  const words = useWords();
  const kind = (task.error && failureKinds[task.error.code]) ?? 'other';
  if (kind === 'model') return <NeedsModel task={task} />;
  // A batch that stops at an unreadable sheet or an unknown field has no counts yet.
  const isBatch = task.understanding?.intent === 'fill' || findFile(task.inputs, templateExtensions) !== undefined;
  const remedy = task.batch ? 'sheet' : 'edit';
  return (
    <Card icon={<CircleAlert size={18} />} tone="text-bad" title={words.failure[kind]}>
      <p>{task.error?.message}</p>
      {task.batch && <RowErrors task={task} />}
      <WaysOn
        id={task.task_id}
        ways={isBatch ? ['sheet', 'retry', 'edit'] : ['retry', 'edit']}
        lead={kind === 'input' ? remedy : 'retry'}
      />
    </Card>
  );
}

/** The file, or what stands between the user and it. */
export function Outcome({ task, trace }: { task: Task; trace: readonly TraceEvent[] }) {
  const words = useWords();
  const { task_id: id, status, quality, batch, question, answer } = task;
  // What an earlier run announced ends where this one read its files.
  const notice = trace.findLast(({ node }) => node === 'notice' || node === 'boundary');
  switch (status) {
    case 'queued':
      return (
        <Card icon={<Clock size={18} />} tone="text-muted" title={words.standing.queued}>
          <p className="text-muted">{words.task.queued}</p>
          <Cancel id={id} />
        </Card>
      );
    case 'waiting': {
      const kind = question?.kind ?? 'clarify';
      const Icon = kind === 'approve' ? ShieldQuestion : MessageCircleQuestion;
      return (
        <Card icon={<Icon size={18} />} tone="text-warn" title={words.reply.titles[kind]}>
          {question && <ReplyForm key={question.id} id={id} question={question} />}
          <Cancel id={id} />
        </Card>
      );
    }
    case 'running':
      return (
        <Card icon={<Spinner size={18} />} tone="text-accent" title={words.standing.running}>
          {batch && <BatchProgress counts={batch} isRunning />}
          {notice?.node === 'notice' && <p>{notice.detail}</p>}
          {trace.some(({ node }) => node === 'repair') && <p>{words.task.repairing}</p>}
          <p className="text-muted">{words.task.mayLeave}</p>
          <Cancel id={id} />
        </Card>
      );
    case 'cancelled':
      return (
        <Card icon={<Ban size={18} />} tone="text-muted" title={words.standing.cancelled}>
          {batch && <BatchProgress counts={batch} />}
          <p className="text-muted">{batch ? words.batch.cancelled : words.task.cancelled}</p>
          <WaysOn id={id} ways={batch ? ['sheet', 'retry', 'edit'] : ['retry', 'edit']} lead="retry" />
        </Card>
      );
    case 'failed':
      return <Failed task={task} />;
    case 'done': {
      const delivery = quality && task.artifacts.length > 0 && <Delivery task={task} quality={quality} />;
      if (answer) {
        return (
          <>
            {delivery}
            <Card icon={<MessageSquareText size={18} />} tone="text-accent" title={words.answer.title}>
              <p className="text-[15px] leading-6 whitespace-pre-wrap">{answer}</p>
              {quality && !delivery && <AnswerVerdict quality={quality} />}
            </Card>
          </>
        );
      }
      if (delivery) return delivery;
      return (
        <Card icon={<Info size={18} />} tone="text-muted" title={words.standing.no_file}>
          <p>{words.task.noFile}</p>
        </Card>
      );
    }
  }
}
