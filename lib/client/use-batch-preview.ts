import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type BatchDraft, batchPreviewSchema, inspectionSchema } from '@/lib/core/batch-preview';
import { asJson, callApi, isUnreachable, withQuery } from './call-api';
import { pollMs } from './poll-ms';

/** A stored file never changes, and reading a large one takes the server seconds. */
const settled = {
  staleTime: Number.POSITIVE_INFINITY,
  refetchInterval: ({ state }: { state: { error: Error | null } }) => isUnreachable(state.error) && pollMs.failure,
};

export function useInspection(id: string | undefined, query: { sheet?: string; header_row?: number } = {}) {
  return useQuery({
    queryKey: ['inspection', id, query],
    queryFn:
      id === undefined
        ? skipToken
        : ({ signal }) =>
            callApi(inspectionSchema, withQuery(`/api/artifacts/${encodeURIComponent(id)}/inspection`, query), {
              signal,
            }),
    placeholderData: (earlier, before) => (before?.queryKey[1] === id ? earlier : undefined),
    ...settled,
  });
}

export function useBatchPreview(draft: BatchDraft, query: { q?: string; only?: string; cursor?: string } = {}) {
  const path = withQuery('/api/batch/preview', { limit: 10, ...query });
  return useQuery({
    queryKey: ['batch preview', draft, path],
    queryFn: ({ signal }) => callApi(batchPreviewSchema, path, { ...asJson('POST', draft), signal }),
    placeholderData: keepPreviousData,
    ...settled,
  });
}

export function rowPreviewUrl(draft: BatchDraft, row: number): string {
  return withQuery('/api/batch/preview/content', { batch: JSON.stringify(draft), row });
}
