import { z } from 'zod';
import { mappingSchema } from '../batch/ask-mapping';
import { readBatchOrder } from '../batch/read-batch-order';
import type { Brief } from '../brief';
import type { Memory } from './recall';

const contentSchema = z.object({ mapping: mappingSchema });

/** The brief with a mapping that passed before, where that settles every field that no rule or option does. */
export function applyMapping(brief: Brief, memory: Memory): { brief: Brief; used: Memory } {
  const { batch } = brief;
  const remembered = memory.filter(({ kind }) => kind === 'mapping');
  const unmatched = batch && remembered.length > 0 ? readBatchOrder(batch, brief.wording).unmatched : [];
  for (const entry of batch && unmatched.length > 0 ? remembered : []) {
    const { mapping = [] } = contentSchema.safeParse(entry.content).data ?? {};
    const pairs = mapping.filter(
      ({ field, column }) => unmatched.includes(field) && batch?.table.columns.includes(column),
    );
    if (!batch || pairs.length < unmatched.length) continue;
    const map = { ...Object.fromEntries(pairs.map(({ field, column }) => [field, column])), ...batch.request.map };
    return { brief: { ...brief, batch: { ...batch, request: { ...batch.request, map } } }, used: [entry] };
  }
  return { brief, used: [] };
}
