import { useInfiniteQuery, useMutation, useQueryClient } from '@tanstack/react-query';
import { experiencePageSchema } from '@/lib/core/experience';
import { callApi, send } from './call-api';
import { afterFailure } from './poll-ms';

const queryKey = ['experience'];

export function useExperience() {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) =>
      callApi(experiencePageSchema, `/api/experience?limit=50${pageParam && `&cursor=${pageParam}`}`, { signal }),
    initialPageParam: '',
    getNextPageParam: ({ next_cursor }) => next_cursor,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
    refetchInterval: afterFailure,
  });
}

export function useDeleteExperience(id: string) {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => send(`/api/experience/${encodeURIComponent(id)}`, { method: 'DELETE' }),
    // After a refusal too, since someone else may have deleted it.
    onSettled: () => client.invalidateQueries({ queryKey }),
  });
}
