import { describeError } from '@/lib/core/errors';
import type { ReplyRequest } from '@/lib/core/reply-request';
import type { Task, TaskRequestInput } from '@/lib/core/task';
import type { App } from '@/lib/server/app';
import { readLocalFile } from '@/lib/server/local-files';
import { getTask } from '@/lib/server/operations/get-task';
import {
  type LocalCaller,
  repeatTaskHere,
  replyTaskHere,
  retryTaskHere,
  runTaskHere,
} from '@/lib/server/operations/run-task-here';
import { saveTaskFiles } from '@/lib/server/operations/save-task-files';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { askInPlace } from './ask-in-place';
import { describeHowToReply, describeQuestion } from './describe-question';
import { describeTask } from './describe-task';
import { exitStatusOf, exitStatusOfTask } from './exit-status';
import { followTask } from './follow-task';
import { lookFields } from './look-options';
import { printError, printJson, printProgress, printResult } from './print';
import { fieldsOf, type TaskOptions } from './task-options';
import { withApp } from './with-app';

type Start = (app: App, files: string[], caller: LocalCaller) => Promise<Task>;

function canAsk({ json }: TaskOptions): boolean {
  return !json && process.stdin.isTTY && process.stderr.isTTY;
}

async function uploadPath(app: App, path: string): Promise<string> {
  const { name, bytes } = await readLocalFile(path);
  return (await uploadFile(app, name, bytes)).file_id;
}

function followed(app: App, options: TaskOptions, run: (caller: LocalCaller) => Promise<Task>): Promise<Task> {
  let stopFollowing: (() => Promise<void>) | undefined;
  return run({
    saving: options,
    async onStart(taskId) {
      stopFollowing = await followTask(app, taskId);
    },
  }).finally(() => stopFollowing?.());
}

/** Puts each question to the user, until the task ends or they leave one for later. */
async function converse(app: App, task: Task, options: TaskOptions): Promise<Task> {
  const { task_id, question } = task;
  const typed = question && (await askInPlace(question));
  if (!typed) return task;
  const { path, ...said } = typed;
  const next = await followed(app, options, async (caller) => {
    const files = path ? [await uploadPath(app, path)] : [];
    return replyTaskHere(app, task_id, { ...said, files, question_id: question.id }, caller);
  }).catch(async (cause: unknown) => {
    const error = describeError(cause);
    const now = await getTask(app, task_id);
    if (!now.question || (exitStatusOf(error.code) !== 2 && error.code !== 'conflict')) throw cause;
    printError(error);
    return now;
  });
  return converse(app, next, options);
}

function report(task: Task, options: TaskOptions): void {
  const { task_id, status, question, error, batch } = task;
  if (question) {
    const howToReply = describeHowToReply(task_id, question);
    if (canAsk(options)) printResult(howToReply);
    else (options.json ? printProgress : printResult)(`${describeQuestion(question)}\n\n${howToReply}`);
  } else if (status !== 'done') {
    if (error) printError(error);
    else printProgress(`The task is ${status}.`);
    if (batch?.done) printProgress(`At least ${batch.done} files are made. To make the rest: octavo retry ${task_id}`);
  }
  if (options.json) printJson(task);
  else if (status === 'done') printResult(describeTask(task));
  process.exitCode = exitStatusOfTask(task);
}

/** Runs one task in this process, saves its files, prints the outcome and sets the exit status. */
async function perform(paths: readonly string[], options: TaskOptions, start: Start): Promise<void> {
  const inputs = await Promise.all(paths.map((path) => readLocalFile(path)));
  await withApp(async (app) => {
    const uploads = await Promise.all(inputs.map(({ name, bytes }) => uploadFile(app, name, bytes)));
    const files = uploads.map(({ file_id }) => file_id);
    const stopped = await followed(app, options, (caller) => start(app, files, caller));
    const task = canAsk(options) ? await converse(app, stopped, options) : stopped;
    report(await saveTaskFiles(app, task, { withRows: options.json ?? false }), options);
  });
}

export function performTask(request: TaskRequestInput, paths: readonly string[], options: TaskOptions): Promise<void> {
  return perform(paths, options, async (app, files, caller) => {
    const look = await lookFields(options, (path) => uploadPath(app, path));
    return runTaskHere(
      app,
      { ...request, ...fieldsOf(options), scope: options.scope, user: options.user, ...look, files },
      caller,
    );
  });
}

export function performReply(
  taskId: string,
  reply: ReplyRequest,
  paths: readonly string[],
  options: TaskOptions,
): Promise<void> {
  return perform(paths, options, async (app, files, caller) => {
    if (reply.answer === undefined && reply.approve === undefined && files.length === 0 && canAsk(options)) {
      const task = await getTask(app, taskId);
      if (task.question) return task;
    }
    return replyTaskHere(app, taskId, { ...reply, files }, caller);
  });
}

export function performRepeat(taskId: string, path: string, options: TaskOptions): Promise<void> {
  const { sheet, header_row, encoding } = fieldsOf(options);
  return perform([path], options, (app, files, caller) =>
    repeatTaskHere(app, taskId, { files, sheet, header_row, encoding }, caller),
  );
}

export function performRetry(taskId: string, paths: readonly string[], options: TaskOptions): Promise<void> {
  return perform(paths, options, (app, files, caller) =>
    retryTaskHere(app, taskId, { ...fieldsOf(options), files }, caller),
  );
}
