import { useMutation, useQuery } from '@tanstack/react-query';
import { apiDescriptionSchema } from '@/lib/core/api-description';
import { callApi } from './call-api';
import { afterFailure } from './poll-ms';

export function useApiDescription() {
  return useQuery({
    queryKey: ['openapi'],
    queryFn: ({ signal }) => callApi(apiDescriptionSchema, '/api/openapi.json', { signal }),
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: afterFailure,
  });
}

/** Any request to this server, whose answer is shown as it is, a refusal too. `text` is null for a file. */
export function useTryRequest() {
  return useMutation({
    async mutationFn({ path, ...init }: RequestInit & { path: string }) {
      const start = performance.now();
      const response = await fetch(path, init);
      const isFile = response.headers.has('content-disposition');
      const body = await response.blob();
      const raw = isFile ? null : await body.text();
      const isJson = raw && response.headers.get('content-type')?.includes('json');
      const text = isJson ? JSON.stringify(JSON.parse(raw), null, 2) : raw;
      return { status: response.status, ms: performance.now() - start, size: body.size, text };
    },
  });
}
