import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import { inputLimits } from '@/lib/core/limits';
import type { TaskRequest } from '@/lib/core/task';
import { readSupplied } from '@/lib/harness/inputs/read-supplied';
import { instructionOf } from '@/lib/harness/request/instruction';
import { readFileNames } from '@/lib/harness/request/read-file-names';
import { asksFollowUp } from '@/lib/harness/request/read-follow-up';
import { refuseExpired, type StoredArtifact } from '@/lib/store/artifacts';
import type { StoredTask } from '@/lib/store/tasks';
import type { App } from '../app';
import { checkRequest } from './check-request';

const tasksSearched = 1000;

/** What a follow-up works on: what the task delivered, less a plan's calendar, else what it was given. */
async function filesOf({ store, namespace }: App, { delivered, request }: StoredTask): Promise<StoredArtifact[]> {
  const readable = delivered.filter(({ filename }) => extensionOf(filename) !== 'ics');
  return readable.length > 0 ? readable : store.artifacts.findMany(namespace, request.files);
}

async function getParent({ store, namespace }: App, id: string): Promise<StoredTask> {
  const parent = await store.tasks.get(namespace, id).catch((cause: unknown) => {
    if (!isOctavoError(cause) || cause.code !== 'not_found') throw cause;
    throw new OctavoError('invalid_input', `parent: no task has the id "${id}".`, { cause });
  });
  if (parent.progress.batch) {
    throw new OctavoError(
      'invalid_input',
      `Task ${id} is a batch, which cannot be followed up. Retry it with a corrected sheet or template, or attach one of its files.`,
    );
  }
  if (parent.status === 'done') return parent;
  throw new OctavoError('conflict', `Task ${id} is ${parent.status}. Only a task that is done can be followed up.`);
}

async function findLatest(app: App, { scope, user }: TaskRequest): Promise<StoredTask | null> {
  let searched = 0;
  for await (const task of app.store.tasks.latestDone(app.namespace)) {
    const isCallers = task.request.scope === scope && task.request.user === user;
    if (isCallers && !task.progress.batch && (await filesOf(app, task)).length > 0) return task;
    if (++searched === tasksSearched) break;
  }
  return null;
}

async function followUp(app: App, request: TaskRequest, parent: StoredTask): Promise<TaskRequest> {
  const earlier = await filesOf(app, parent);
  const remedy = `Task ${parent.id} cannot be followed up. Attach your own copy to a new request.`;
  for (const file of earlier) refuseExpired(file, remedy);
  const files = [...new Set([...earlier.map(({ id }) => id), ...request.files])];
  if (files.length <= inputLimits.files) return { ...request, parent: parent.id, files };
  throw new OctavoError(
    'invalid_input',
    `With those of task ${parent.id} there are ${files.length} files, and a request takes ${inputLimits.files}. Attach the ones that you need to a new request.`,
  );
}

/** A new task's request, checked, with the files of the task that it follows up. */
export async function readRequest(app: App, input: unknown): Promise<TaskRequest> {
  const request = await checkRequest(app, input);
  if (request.parent !== undefined) return followUp(app, request, await getParent(app, request.parent));
  const latest =
    request.files.length === 0 &&
    !readSupplied(request) &&
    asksFollowUp(request.message) &&
    (await findLatest(app, request));
  if (!latest) return request;
  // A request that names some other file is asked for it.
  const names = (await filesOf(app, latest)).map(({ filename }) => filename.toLowerCase());
  const named = readFileNames(instructionOf(request.message)).filter(({ role }) => role !== 'output');
  if (named.some(({ name }) => !names.includes(name.toLowerCase()))) return request;
  return { ...(await followUp(app, request, latest)), is_parent_assumed: true };
}
