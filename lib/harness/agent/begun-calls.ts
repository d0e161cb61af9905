import { z } from 'zod';
import type { Journal } from '@/lib/store/journal';
import { hashOf } from '../run';

const begunSchema = z.object({
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  /** `unsure` until its server answers. */
  state: z.enum(['unsure', 'done', 'failed']),
});
export type Begun = z.infer<typeof begunSchema>;

/** Every call of this tool that the task has begun, oldest first, whichever run or conversation began it. */
export async function begunCalls(journal: Journal, name: string): Promise<Begun[]> {
  const calls: Begun[] = [];
  for (;;) {
    const { data } = begunSchema.safeParse((await journal.findStep(`begun:${calls.length}`, hashOf(name)))?.output);
    if (!data) return calls;
    calls.push(data);
  }
}

export function noteBegun(journal: Journal, place: number, call: Begun): Promise<void> {
  return journal.saveStep(`begun:${place}`, hashOf(call.name), call);
}
