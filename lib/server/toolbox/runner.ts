import type { ReplyRequest } from '@/lib/core/reply-request';
import type { TaskRequestInput } from '@/lib/core/task';
import type { App } from '../app';
import { createTask } from '../operations/create-task';
import { replyTask } from '../operations/reply-task';

/** Sets tasks going, and waits for none of them. */
export interface Runner {
  /** Gives the task's id. */
  start(app: App, request: TaskRequestInput): Promise<string>;
  reply(app: App, id: string, reply: ReplyRequest): Promise<unknown>;
  /** Goes on with a task whose holder has died, if it can. */
  takeUp(app: App, id: string): Promise<boolean>;
}

/** Leaves the work to the server's worker, which also takes up what it can. */
export const queueRunner: Runner = {
  start: async (app, request) => (await createTask(app, request)).task_id,
  reply: replyTask,
  takeUp: async () => false,
};
