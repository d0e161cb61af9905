import { useInfiniteQuery } from '@tanstack/react-query';
import { type BatchRow, batchRowPageSchema } from '@/lib/core/batch';
import type { Task } from '@/lib/core/task';
import { callApi } from './call-api';
import { afterFailure } from './poll-ms';

const pageSize = 20;

interface Place {
  status: BatchRow['status'];
  cursor?: string;
}

const first: Place = { status: 'failed' };
const after: Record<Place['status'], Place | null> = {
  failed: { status: 'needs_review' },
  needs_review: { status: 'ok' },
  ok: null,
};

/** A page runs on into the next status when one has no more rows. */
async function readPage(id: string, q: string, from: Place, signal: AbortSignal) {
  const rows: BatchRow[] = [];
  let next: Place | null = from;
  while (next && rows.length < pageSize) {
    const { status }: Place = next;
    const query: string = new URLSearchParams({ ...next, q, limit: String(pageSize - rows.length) }).toString();
    const page = await callApi(batchRowPageSchema, `/api/tasks/${encodeURIComponent(id)}/rows?${query}`, { signal });
    rows.push(...page.rows);
    next = page.next_cursor === null ? after[status] : { status, cursor: page.next_cursor };
  }
  return { rows, next };
}

/** The rows of a batch that has ended, with those that need the user first. */
export function useRows({ task_id, status, finished_at, batch }: Task, q = '') {
  return useInfiniteQuery({
    // A retry ends at another time, and so starts a new list.
    queryKey: ['rows', task_id, finished_at, q],
    queryFn: ({ pageParam, signal }) => readPage(task_id, q, pageParam, signal),
    enabled: batch !== null && status === 'done',
    initialPageParam: first,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ rows }) => rows),
    placeholderData: (earlier, before) => (before?.queryKey[2] === finished_at ? earlier : undefined),
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: afterFailure,
  });
}
