import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Task, TaskRequestInput } from '@/lib/core/task';
import { clip } from '@/lib/core/text';
import { type App, openApp } from '@/lib/server/app';
import { cancelTask } from '@/lib/server/operations/cancel-task';
import { getTrace } from '@/lib/server/operations/get-trace';
import { readArtifact } from '@/lib/server/operations/read-artifact';
import { runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { describeTask } from './describe-task';
import { exitStatusOfTask } from './exit-status';
import { prepareFolder, readInputFile, saveFile } from './local-files';
import { printJson, printProgress, printResult } from './print';
import type { TaskOptions } from './task-options';

/** Prints the trace as it grows, and cancels the task on Ctrl+C. The result prints what is left and stops. */
function follow(app: App, taskId: string): () => Promise<void> {
  let shown = 0;
  async function printNew(): Promise<void> {
    // Progress is a courtesy: a failure to read it must not end the task.
    const events = await getTrace(app, taskId).catch(() => []);
    for (const { node, ms, detail } of events.slice(shown)) {
      if (node !== 'model')
        printProgress(`${node.padEnd(18)}${(ms / 1000).toFixed(1).padStart(6)} s  ${clip(detail, 90)}`);
    }
    shown = Math.max(shown, events.length);
  }
  const cancel = (): void => void cancelTask(app, taskId).catch(() => undefined);
  const timer = setInterval(printNew, 300);
  process.once('SIGINT', cancel);
  return async () => {
    clearInterval(timer);
    process.off('SIGINT', cancel);
    await printNew();
  };
}

async function saveArtifacts(app: App, task: Task, { out, force = false }: TaskOptions): Promise<void> {
  for (const artifact of task.artifacts) {
    const { bytes } = await readArtifact(app, artifact.file_id);
    const path = await saveFile(out, artifact.filename, bytes, force);
    Object.assign(artifact, { path, url: pathToFileURL(path).href });
    if (basename(path) !== artifact.filename) {
      const message = `${artifact.filename} already exists, so the new file is ${basename(path)}. Add --force to overwrite.`;
      task.notices.push({ code: 'renamed', message });
    }
  }
}

/** Runs one task in this process, saves its files, prints the outcome and sets the exit status. */
export async function performTask(
  request: TaskRequestInput,
  paths: readonly string[],
  options: TaskOptions,
): Promise<void> {
  const { format, language, sheet, headerRow, encoding } = options;
  const inputs = await Promise.all(
    paths.map(async (path) => ({ name: basename(path), bytes: await readInputFile(path) })),
  );
  await prepareFolder(options.out);
  const app = await openApp();
  try {
    const uploads = await Promise.all(inputs.map(({ name, bytes }) => uploadFile(app, name, bytes)));
    const files = uploads.map(({ file_id }) => file_id);
    let stopFollowing: (() => Promise<void>) | undefined;
    const task = await runTaskHere(
      app,
      { ...request, files, format, language, sheet, header_row: headerRow, encoding },
      (taskId) => {
        stopFollowing = follow(app, taskId);
      },
    ).finally(() => stopFollowing?.());

    await saveArtifacts(app, task, options);
    if (task.status !== 'done') {
      printProgress(task.error ? `Error (${task.error.code}): ${task.error.message}` : `The task is ${task.status}.`);
    }
    if (options.json) printJson(task);
    else if (task.status === 'done') printResult(describeTask(task));
    process.exitCode = exitStatusOfTask(task);
  } finally {
    await app.store.close();
  }
}
