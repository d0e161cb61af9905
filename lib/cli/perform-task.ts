import type { Task, TaskRequestInput } from '@/lib/core/task';
import { type App, openApp } from '@/lib/server/app';
import { readLocalFile } from '@/lib/server/local-files';
import { type LocalCaller, retryTaskHere, runTaskHere } from '@/lib/server/operations/run-task-here';
import { saveTaskFiles } from '@/lib/server/operations/save-task-files';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { describeTask } from './describe-task';
import { exitStatusOfTask } from './exit-status';
import { followTask } from './follow-task';
import { lookFields } from './look-options';
import { printJson, printProgress, printResult } from './print';
import { fieldsOf, type TaskOptions } from './task-options';

type Start = (app: App, files: string[], caller: LocalCaller) => Promise<Task>;

/** Runs one task in this process, saves its files, prints the outcome and sets the exit status. */
async function perform(paths: readonly string[], options: TaskOptions, start: Start): Promise<void> {
  const inputs = await Promise.all(paths.map((path) => readLocalFile(path)));
  const app = await openApp();
  try {
    const uploads = await Promise.all(inputs.map(({ name, bytes }) => uploadFile(app, name, bytes)));
    let stopFollowing: (() => Promise<void>) | undefined;
    const ended = await start(
      app,
      uploads.map(({ file_id }) => file_id),
      {
        saving: options,
        async onStart(taskId) {
          stopFollowing = await followTask(app, taskId);
        },
      },
    ).finally(() => stopFollowing?.());

    const task = await saveTaskFiles(app, ended, { withRows: options.json ?? false });
    if (task.status !== 'done') {
      printProgress(task.error ? `Error (${task.error.code}): ${task.error.message}` : `The task is ${task.status}.`);
      if (task.batch?.done)
        printProgress(`At least ${task.batch.done} files are made. To make the rest: octavo retry ${task.task_id}`);
    }
    if (options.json) printJson(task);
    else if (task.status === 'done') printResult(describeTask(task));
    process.exitCode = exitStatusOfTask(task);
  } finally {
    await app.store.close();
  }
}

export function performTask(request: TaskRequestInput, paths: readonly string[], options: TaskOptions): Promise<void> {
  return perform(paths, options, async (app, files, caller) => {
    const look = await lookFields(options, async (path) => {
      const { name, bytes } = await readLocalFile(path);
      return (await uploadFile(app, name, bytes)).file_id;
    });
    return runTaskHere(app, { ...request, ...fieldsOf(options), ...look, files }, caller);
  });
}

export function performRetry(taskId: string, paths: readonly string[], options: TaskOptions): Promise<void> {
  return perform(paths, options, (app, files, caller) =>
    retryTaskHere(app, taskId, { ...fieldsOf(options), files }, caller),
  );
}
