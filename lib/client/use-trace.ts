import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { z } from 'zod';
import { hasEnded, type Task } from '@/lib/core/task';
import { traceEventSchema } from '@/lib/core/trace';
import { callApi, isNotFound } from './call-api';
import { pollMs } from './poll-ms';

/** `row` is that of a batch. Only a `full` trace has each call's input and output. */
export function useTrace({ task_id, status, finished_at, question }: Task, { row = '', full = false } = {}) {
  const path = `/api/traces/${encodeURIComponent(row ? `${task_id}-${row}` : task_id)}${full ? '?full=1' : ''}`;
  return useQuery({
    // The key changes when the task ends or waits, which fetches the events written since the last poll.
    queryKey: ['trace', path, finished_at, question?.id],
    queryFn: ({ signal }) => callApi(z.array(traceEventSchema), path, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval({ state }) {
      if (state.error) return !isNotFound(state.error) && pollMs.failure;
      return hasEnded(status) || question ? false : full ? pollMs.list : pollMs.task;
    },
  });
}
