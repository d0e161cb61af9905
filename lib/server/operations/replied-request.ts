import { OctavoError, parseInput } from '@/lib/core/errors';
import { extensionOf, pictureExtensions, readableExtensions } from '@/lib/core/formats';
import type { Reply, UserQuestion } from '@/lib/core/question';
import { type ReplyRequest, replyRequestSchema } from '@/lib/core/reply-request';
import type { TaskRequest } from '@/lib/core/task';
import { refuseUnlessAsking, type StoredTask } from '@/lib/store/tasks';
import type { App } from '../app';
import { checkRequest } from './check-request';

function replyTo(question: UserQuestion, { answer, approve, files = [] }: ReplyRequest): Reply {
  const refusal = (message: string): OctavoError => new OctavoError('invalid_input', message);
  switch (question.kind) {
    case 'approve':
      if (approve !== undefined && answer === undefined) return { question, approve };
      throw refusal(
        'This task asks for approval, which no text can give. Send only approve: true or false (--approve or --deny).',
      );
    case 'clarify':
      if (approve !== undefined) throw refusal(`This task asks for an answer, not for approval: ${question.text}`);
      if (answer?.trim()) return { question, answer: answer.trim() };
      if (files.length > 0) return { question };
      throw refusal(`The answer is empty. Give some text or a file in reply to: ${question.text}`);
  }
}

/** The task would fail on such a file. Refused here, it can still be given another. */
async function refuseUnreadable({ store, namespace }: App, ids: readonly string[]): Promise<void> {
  const known = [...readableExtensions, ...pictureExtensions];
  const files = await store.artifacts.findMany(namespace, ids);
  const other = files.find(({ filename }) => !known.includes(extensionOf(filename)));
  if (!other) return;
  const types = known.map((extension) => `.${extension}`).join(', ');
  throw new OctavoError('unsupported', `Octavo cannot read ${other.filename}. Save it as one of: ${types}.`);
}

/** The request with which a waiting task goes on. */
export async function repliedRequest(app: App, task: StoredTask, input: unknown): Promise<TaskRequest> {
  const given = parseInput(replyRequestSchema, input);
  const reply = replyTo(refuseUnlessAsking(task, given.question_id), given);
  await refuseUnreadable(app, given.files);
  const { request } = task;
  const { files } = await checkRequest(app, { ...request, files: [...new Set([...request.files, ...given.files])] });
  return { ...request, files, replies: [...(request.replies ?? []), reply] };
}
