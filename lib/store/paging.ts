import type { PageQuery } from '@/lib/core/page';

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

interface PageWindow {
  where: { seq?: { lt: number } };
  orderBy: { seq: 'desc' };
  take: number;
}

/** Reads one page, newest first. One row more than asked for shows whether another page follows. */
export async function readPage<Row extends { seq: number }, T>(
  { limit, cursor }: PageQuery,
  find: (window: PageWindow) => Promise<Row[]>,
  present: (row: Row) => T,
): Promise<Page<T>> {
  const where = cursor ? { seq: { lt: Number(cursor) } } : {};
  const rows = await find({ where, orderBy: { seq: 'desc' }, take: limit + 1 });
  const shown = rows.slice(0, limit);
  return { items: shown.map(present), nextCursor: rows.length > limit ? String(shown.at(-1)?.seq) : null };
}
