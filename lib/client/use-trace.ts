import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { z } from 'zod';
import { hasEnded, type Task } from '@/lib/core/task';
import { traceEventSchema } from '@/lib/core/trace';
import { callApi } from './call-api';
import { pollMs } from './poll-ms';

export function useTrace({ task_id, status, finished_at, question }: Task) {
  return useQuery({
    // The key changes when the task ends or waits, which fetches the events written since the last poll.
    queryKey: ['trace', task_id, finished_at, question?.id],
    queryFn: ({ signal }) =>
      callApi(z.array(traceEventSchema), `/api/traces/${encodeURIComponent(task_id)}`, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval({ state }) {
      if (state.error) return pollMs.failure;
      return hasEnded(status) || question ? false : pollMs.task;
    },
  });
}
