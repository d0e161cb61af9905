import type { BatchRow, BatchRowPage } from '@/lib/core/batch';
import { parseInput } from '@/lib/core/errors';
import { rowQuerySchema } from '@/lib/core/list-queries';
import type { App } from '../app';
import { presentRowFile, rowSearch, rowsOf } from '../batch-rows';

/** What became of each row so far, in the sheet's order. */
export async function listRows(app: App, taskId: string, query: unknown): Promise<BatchRowPage> {
  const { limit, cursor = '0', status: wanted, q } = parseInput(rowQuerySchema, query);
  const isSought = rowSearch(q);
  await app.store.tasks.get(app.namespace, taskId);
  const rows: BatchRow[] = [];
  for await (const found of rowsOf(app, taskId)) {
    const {
      rows: [row = 0],
      name,
      status,
      note,
    } = found.record;
    if (row <= Number(cursor) || status !== (wanted ?? status) || !isSought(found.record)) continue;
    if (rows.length === limit) return { rows, next_cursor: String(rows.at(-1)?.row) };
    rows.push({ row, name, status, note, artifact: presentRowFile(taskId, found) });
  }
  return { rows, next_cursor: null };
}
