import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Artifact } from '@/lib/core/artifact';
import type { Task } from '@/lib/core/task';
import { saveStream } from '@/lib/system/save-file';
import type { App } from '../app';
import { presentRowFile, rowsOf } from '../batch-rows';
import { prepareFolder } from '../local-files';

/**
 * For a caller on this machine: puts a finished task's files in its destination, and gives each its `path`.
 * A batch has saved its own as it went. With `withRows`, each row's file is listed too.
 */
export async function saveTaskFiles(app: App, task: Task, { withRows }: { withRows: boolean }): Promise<Task> {
  const { store, namespace } = app;
  const { request, progress } = await store.tasks.get(namespace, task.task_id);
  const { destination } = request;
  if (!destination || task.status !== 'done') return task;
  const at = (artifact: Artifact, filename: string): Artifact => {
    const path = join(destination.folder, filename);
    return { ...artifact, path, url: pathToFileURL(path).href };
  };

  if (task.artifacts.length > 0) await prepareFolder(destination.folder, destination.shown);
  const artifacts: Artifact[] = [];
  const notices = [...task.notices];
  if (withRows && destination.files) {
    for await (const found of rowsOf(app, task.task_id)) {
      const artifact = presentRowFile(task.task_id, found);
      if (artifact) artifacts.push(at(artifact, found.record.savedAs ?? found.record.filename));
    }
  }
  for (const artifact of task.artifacts) {
    if (task.batch) {
      artifacts.push(progress.saved.includes(artifact.filename) ? at(artifact, artifact.filename) : artifact);
      continue;
    }
    const { pieces } = await store.artifacts.open(namespace, artifact.file_id);
    const { filename } = await saveStream({ ...destination, filename: artifact.filename }, pieces);
    artifacts.push(at(artifact, filename));
    if (filename === artifact.filename) continue;
    notices.push({
      code: 'renamed',
      message: `${artifact.filename} already exists, so the new file is ${filename}. Add --force to overwrite.`,
    });
  }
  return { ...task, artifacts, notices };
}
