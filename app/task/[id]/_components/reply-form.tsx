import { ArrowRight, Check, X } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { z } from 'zod';
import { AttachButton } from '@/app/_components/attach-button';
import { AttachmentChips } from '@/app/_components/attachment-chips';
import { ErrorLine } from '@/app/_components/error-line';
import { isSendShortcut } from '@/app/_components/is-send-shortcut';
import { Spinner } from '@/app/_components/spinner';
import { useAttachments } from '@/app/_components/use-attachments';
import { useDraft } from '@/app/_components/use-draft';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useReplyTask } from '@/lib/client/use-tasks';
import type { UserQuestion } from '@/lib/core/question';
import { type ReplyRequest, textBesideArguments } from '@/lib/core/reply-request';
import { ToolCall } from './tool-call';

interface Sending {
  id: string;
  isPending: boolean;
  send(reply: ReplyRequest): void;
}

const answerSchema = z.string();

function AnswerBox({ id, isPending, send }: Sending) {
  const { reply } = useWords();
  const [answer, setAnswer] = useState('');
  useDraft(`answer ${id}`, answerSchema, answer || null, setAnswer);
  const { attachments, faults, add, remove } = useAttachments([]);
  const files = attachments.flatMap(({ fileId }) => fileId ?? []);
  const isBusy = isPending || files.length < attachments.length;
  const canSend = !isBusy && (answer.trim() !== '' || files.length > 0);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (canSend) send({ answer, files });
  }

  return (
    <form onSubmit={submit} onKeyDown={(event) => isSendShortcut(event) && submit(event)}>
      <div className="card border-line-strong/70 has-[textarea:focus]:border-accent has-[textarea:focus]:ring-3 has-[textarea:focus]:ring-accent/15">
        <textarea
          aria-label={reply.label}
          placeholder={reply.placeholder}
          value={answer}
          onChange={({ target }) => setAnswer(target.value)}
          className="block field-sizing-content max-h-72 min-h-20 w-full resize-none px-4 py-3 text-[16px] leading-6 outline-none placeholder:text-muted sm:text-[15px]"
        />
        <AttachmentChips attachments={attachments} onRemove={remove} />
        <div className="flex items-center justify-between gap-2 border-t border-line p-2">
          <AttachButton onPick={add} />
          <button type="submit" disabled={!canSend} className="button button-primary">
            {reply.send}
            {isBusy ? <Spinner /> : <ArrowRight size={15} />}
          </button>
        </div>
      </div>
      {faults.map((fault) => (
        <ErrorLine key={fault}>{fault}</ErrorLine>
      ))}
    </form>
  );
}

function Approval({ isPending, send }: Sending) {
  const { reply } = useWords();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <button
        type="button"
        className="button button-primary"
        disabled={isPending}
        onClick={() => send({ approve: true })}
      >
        <Check size={14} />
        {reply.approve}
      </button>
      <button type="button" className="button" disabled={isPending} onClick={() => send({ approve: false })}>
        <X size={14} />
        {reply.refuse}
      </button>
      <p className="text-sm text-muted">{reply.onlyThis}</p>
    </div>
  );
}

export function ReplyForm({ id, question }: { id: string; question: UserQuestion }) {
  const words = useWords();
  const { isPending, mutate, error } = useReplyTask(id, question.id);
  const Form = question.kind === 'approve' ? Approval : AnswerBox;
  return (
    <>
      <p className="whitespace-pre-wrap">{textBesideArguments(question)}</p>
      <ToolCall question={question} />
      <Form id={`${id} ${question.id}`} isPending={isPending} send={mutate} />
      {error && <ErrorLine>{explainError(error, words)}</ErrorLine>}
    </>
  );
}
