import { useQuery } from '@tanstack/react-query';
import { send } from './call-api';

/** A file's bytes. They are dropped soon after they leave the page, since files can be large. */
export function useContent(url: string) {
  return useQuery({
    queryKey: ['content', url],
    queryFn: async ({ signal }) => (await send(url, { signal })).arrayBuffer(),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
}
