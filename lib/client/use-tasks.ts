import { keepPreviousData, skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ArtifactChange } from '@/lib/core/artifact';
import type { BatchDraft } from '@/lib/core/batch-preview';
import type { ReplyRequest } from '@/lib/core/reply-request';
import { hasEnded, type Task, type TaskRequestInput, taskPageSchema, taskSchema } from '@/lib/core/task';
import { asJson, callApi, isNotFound, send, withQuery } from './call-api';
import { pollMs } from './poll-ms';
import { changeArtifact, uploadFile } from './use-artifacts';

const listKey = ['tasks'];
const keyOf = (id: string | undefined) => ['task', id];
const pathOf = (id: string): string => `/api/tasks/${encodeURIComponent(id)}`;

/** One task, kept up to date until it has ended. */
export function useTask(id: string | undefined) {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: id === undefined ? skipToken : ({ signal }) => callApi(taskSchema, pathOf(id), { signal }),
    refetchInterval({ state: { data, error } }) {
      if (error) return isNotFound(error) ? false : pollMs.failure;
      if (data?.status === 'waiting') return pollMs.waiting;
      return data && hasEnded(data.status) ? false : pollMs.task;
    },
  });
}

export function useTasks(query: Record<string, string | number | undefined>) {
  return useQuery({
    queryKey: [...listKey, query],
    queryFn: ({ signal }) => callApi(taskPageSchema, withQuery('/api/tasks', query), { signal }),
    placeholderData: keepPreviousData,
    refetchInterval({ state: { data, error } }) {
      if (error) return pollMs.failure;
      return data?.tasks.some(({ status }) => !hasEnded(status)) ? pollMs.list : false;
    },
  });
}

/** A call that answers with a task, which the page then shows without waiting for a poll. */
function useTaskMutation<Input>(mutationFn: (input: Input) => Promise<Task>) {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    async onSuccess(task) {
      // A poll that is under way would bring back the older state.
      await client.cancelQueries({ queryKey: keyOf(task.task_id) });
      client.setQueryData(keyOf(task.task_id), task);
    },
  });
}

const post = (path: string, body: object): Promise<Task> => callApi(taskSchema, path, asJson('POST', body));

const createTask = (request: TaskRequestInput): Promise<Task> => post('/api/tasks', request);

export function useCreateTask() {
  return useTaskMutation(createTask);
}

export interface SampleRequest extends Pick<TaskRequestInput, 'message' | 'format' | 'group_by'> {
  /** Names of files under /samples. */
  samples: string[];
}

export async function uploadSample(name: string): Promise<string> {
  const response = await send(`/samples/${encodeURIComponent(name)}`);
  return (await uploadFile(new File([await response.blob()], name))).file_id;
}

/** A sample takes the same routes as a user's own file and request. */
export function useStartSample() {
  return useTaskMutation(async ({ samples, ...request }: SampleRequest) =>
    createTask({ ...request, files: await Promise.all(samples.map(uploadSample)) }),
  );
}

export function useCancelTask(id: string) {
  return useTaskMutation<void>(() => post(`${pathOf(id)}/cancel`, {}));
}

export function useReplyTask(id: string, questionId: string) {
  return useTaskMutation((reply: ReplyRequest) => post(`${pathOf(id)}/reply`, { ...reply, question_id: questionId }));
}

/** A sheet, if one is given, takes the place of the task's own. */
export function useRetryTask(id: string) {
  return useTaskMutation(async ({ sheet, acceptMapping }: { sheet?: File; acceptMapping?: boolean }) =>
    post(`${pathOf(id)}/retry`, { sheet: sheet && (await uploadFile(sheet)).file_id, accept_mapping: acceptMapping }),
  );
}

export function useStartBatch() {
  return useTaskMutation((draft: BatchDraft) => post('/api/batch', draft));
}

export function useRateTask(id: string) {
  return useTaskMutation((feedback: { rating: 1 | -1; note?: string }) => post(`${pathOf(id)}/feedback`, feedback));
}

export function useRepeatTask(id: string) {
  return useTaskMutation(async (sheet: File) =>
    post(`${pathOf(id)}/repeat`, { files: [(await uploadFile(sheet)).file_id] }),
  );
}

/** Even after a refusal the task is read again, since a file may have expired meanwhile. */
export function useKeepFiles(taskId: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ({ ids, ...change }: ArtifactChange & { ids: string[] }) =>
      Promise.all(ids.map((id) => changeArtifact(id, change))),
    onSettled: () => client.invalidateQueries({ queryKey: keyOf(taskId) }),
  });
}

export function useDeleteTask(id: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => send(pathOf(id), { method: 'DELETE' }),
    onSuccess: () => client.removeQueries({ queryKey: listKey }),
  });
}
