import { chunkSchema } from '@/lib/core/batch';
import { type TraceEvent, withoutTexts } from '@/lib/core/trace';
import type { Transaction } from './database';

export async function readTrace(tx: Transaction, taskId: string, full: boolean): Promise<TraceEvent[]> {
  const omit = { input: !full, output: !full };
  const events = await tx.traceEvent.findMany({ where: { taskId }, orderBy: { seq: 'asc' }, omit });
  return events.map(({ node, ms, detail, at, step, inputTokens, outputTokens, input, output }) => ({
    node,
    ms,
    detail,
    at: at.toISOString(),
    ...(step && { step }),
    ...(inputTokens !== null && { input_tokens: inputTokens, output_tokens: outputTokens ?? 0 }),
    ...(input && { input }),
    ...(output && { output }),
  }));
}

/** What its calls were given and gave holds the text of a task's files, and so goes with them. */
export async function dropTraceTexts(tx: Transaction, taskId: string): Promise<void> {
  await tx.traceEvent.updateMany({ where: { taskId }, data: { input: null, output: null } });
  const written = await tx.chunk.findMany({
    where: { taskId, content: { contains: '"input":' } },
    select: { index: true },
  });
  for (const { index } of written) {
    const where = { taskId_index: { taskId, index } };
    const chunk = chunkSchema.parse(JSON.parse((await tx.chunk.findUniqueOrThrow({ where })).content));
    const records = chunk.records.map((record) => ({ ...record, events: record.events?.map(withoutTexts) }));
    await tx.chunk.update({ where, data: { content: JSON.stringify({ ...chunk, records }) }, select: { index: true } });
  }
}
