import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { modelPullSchema } from '@/lib/core/model-pull';
import { callApi } from './call-api';
import { pollMs } from './poll-ms';

const queryKey = ['model pull'];
const path = '/api/model/pull';

/** The embedded model, followed while the server downloads it. */
export function useModelPull() {
  const client = useQueryClient();
  const pull = useQuery({
    queryKey,
    queryFn: ({ signal }) => callApi(modelPullSchema, path, { signal }),
    refetchInterval({ state: { data, error } }) {
      if (error) return pollMs.failure;
      return data?.state === 'pulling' ? pollMs.task : false;
    },
  });
  const isInstalled = pull.data?.state === 'installed';
  useEffect(() => {
    if (!isInstalled) return;
    for (const key of ['health', 'providers']) void client.invalidateQueries({ queryKey: [key] });
  }, [isInstalled, client]);
  return pull;
}

export function useChangePull() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (action: 'start' | 'stop') =>
      callApi(modelPullSchema, path, { method: action === 'start' ? 'POST' : 'DELETE' }),
    async onSuccess(pull) {
      // A poll that is under way would bring back the older state.
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, pull);
    },
  });
}
