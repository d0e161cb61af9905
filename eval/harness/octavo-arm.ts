import { runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import type { Arm } from './arm';

/** The request and its files, and no option, as from the dashboard. */
export const octavoArm: Arm = async (app, message, attached) => {
  const { store, namespace } = app;
  const uploads = [];
  for (const { filename, bytes } of attached) uploads.push(await uploadFile(app, filename, bytes));
  const task = await runTaskHere(app, { message, files: uploads.map(({ file_id }) => file_id) });
  const { artifacts, answer, question, error, notices, quality, status, usage } = task;
  const files = await Promise.all(
    artifacts.map(async ({ filename, file_id }) => ({
      filename,
      bytes: (await store.artifacts.read(namespace, file_id)).bytes,
    })),
  );
  // A failure of the model is no refusal, however it is worded.
  const told = [
    question?.text,
    error?.code === 'unsupported' && error.message,
    ...notices.map(({ code, message }) => code === 'not_done' && message),
  ];
  return {
    files,
    answer: answer ?? '',
    told: told.filter(Boolean).join('\n'),
    usage,
    claim: (status === 'done' && quality?.verdict) || status,
    details: { task, trace: await store.tasks.trace(namespace, task.task_id, true) },
  };
};
