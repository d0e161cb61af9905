import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { statsSchema } from '@/lib/core/stats';
import { providerListSchema, providerTestSchema, serverListSchema } from '@/lib/core/status';
import { callApi } from './call-api';
import { afterFailure } from './poll-ms';

export function useProviders() {
  return useQuery({
    queryKey: ['providers'],
    queryFn: async ({ signal }) => (await callApi(providerListSchema, '/api/providers', { signal })).providers,
    refetchInterval: afterFailure,
  });
}

export function useTestProvider(name: string) {
  return useMutation({
    mutationFn: () =>
      callApi(providerTestSchema, `/api/providers/${encodeURIComponent(name)}/test`, { method: 'POST' }),
  });
}

/** Each look starts the servers, so coming back to the window does not make one. */
export function useServers() {
  return useQuery({
    queryKey: ['servers'],
    queryFn: ({ signal }) => callApi(serverListSchema, '/api/servers', { signal }),
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: afterFailure,
  });
}

/** In the browser's time zone. */
export function useStats(days: number) {
  return useQuery({
    queryKey: ['stats', days],
    queryFn: ({ signal }) =>
      callApi(statsSchema, `/api/stats?days=${days}&utc_offset=${-new Date().getTimezoneOffset()}`, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval: afterFailure,
  });
}
