import { useQuery } from '@tanstack/react-query';
import { healthSchema } from '@/lib/core/health';
import { callApi } from './call-api';
import { afterFailure } from './poll-ms';

export function useHealth() {
  return useQuery({
    queryKey: ['health'],
    queryFn: ({ signal }) => callApi(healthSchema, '/api/health', { signal }),
    refetchInterval: afterFailure,
  });
}
