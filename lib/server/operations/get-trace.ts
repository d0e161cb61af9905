import type { RowRecord } from '@/lib/core/batch';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { hasEnded } from '@/lib/core/task';
import { type TraceEvent, traceQuerySchema, withoutTexts } from '@/lib/core/trace';
import type { App } from '../app';
import { type FoundRow, findRow, splitRowId } from '../batch-rows';

/** Rows are made a chunk at a time, so a row's times are its share of its chunk's. */
function eventsOf({ record, chunk: { ms, at } }: FoundRow, checkedAt: string): TraceEvent[] {
  const { rows, name, filename, failedAt, note, file, events = [] } = record;
  const madeAt = new Date(Date.parse(at) - Math.ceil(ms.verify)).toISOString();
  const phases: { phase: RowRecord['failedAt']; ms: number; detail: string; at: string }[] = [
    {
      phase: 'check',
      ms: 0,
      at: checkedAt,
      detail: `Row ${rows.join(', ')}${name && ` (${name})`} has every value that it needs`,
    },
    { phase: 'make', ms: ms.make, at: madeAt, detail: filename },
    { phase: 'verify', ms: ms.verify, at, detail: `Reopened: ${file?.length} bytes, SHA-256 ${file?.sha256}` },
  ];
  const reached = failedAt ? phases.slice(0, phases.findIndex(({ phase }) => phase === failedAt) + 1) : phases;
  const own = reached.map(({ phase, ms, detail, at }) => ({
    node: `row:${phase}`,
    ms: Math.round(ms * 100) / 100,
    detail: phase === failedAt ? `Failed: ${note}` : detail,
    at,
  }));
  return [...events.map((event) => ({ ...event, node: `row:${event.node}` })), ...own];
}

/** A task's timeline, or one row's: the work that all rows share, and its own. */
export async function getTrace(app: App, id: string, query: unknown = {}): Promise<TraceEvent[]> {
  const { full } = parseInput(traceQuerySchema, query);
  const { store, namespace } = app;
  const { taskId, row } = splitRowId(id) ?? { taskId: id };
  const events = await store.tasks.trace(namespace, taskId, full);
  if (row === undefined) return events;

  const { status } = await store.tasks.get(namespace, taskId);
  const found = await findRow(app, taskId, row);
  if (!found && hasEnded(status))
    throw new OctavoError('not_found', `Task ${taskId} has no row with the name or number "${row}".`);
  const checkedAt = events.findLast(({ node }) => node === 'step:check')?.at ?? '';
  const shared = events.filter(({ node }) => !node.startsWith('step:') && node !== 'bad_row');
  const own = found ? eventsOf(found, checkedAt) : [];
  return [...(full ? own : own.map(withoutTexts)), ...shared].sort((a, b) => a.at.localeCompare(b.at));
}
