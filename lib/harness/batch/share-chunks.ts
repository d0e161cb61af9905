import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { noticeSchema } from '@/lib/core/notice';
import { usageSchema } from '@/lib/core/task';
import { helpedSchema, type Sharing } from '@/lib/tools/batch/sharing';
import type { Run } from '../run';

const pollMs = 100;
const counts = usageSchema.keyof().options;
/** With a chunk comes what its helper has used and noticed since the last. */
const handedInSchema = z.object({ made: helpedSchema, usage: usageSchema, notices: z.array(noticeSchema) });

function asHelper({ store, task, progress }: Run, helper: string): Sharing {
  let told = { usage: { ...progress.usage }, notices: progress.notices.length };
  return {
    role: 'helper',
    take: () => store.shares.take(task.id, helper),
    handIn(index, made) {
      const usage = { ...progress.usage };
      for (const count of counts) usage[count] -= told.usage[count];
      const notices = progress.notices.slice(told.notices);
      told = { usage: { ...progress.usage }, notices: progress.notices.length };
      return store.shares.handIn(task.id, helper, index, JSON.stringify({ made, usage, notices }));
    },
  };
}

function asHolder({ store, task, progress, notify, journal }: Run, likeness: string, onUsage: () => void): Sharing {
  let wasHelped = false;
  return {
    role: 'holder',
    offer: (indexes) => store.shares.offer(task.id, likeness, indexes),
    async collect(index, signal) {
      let share = await store.shares.collect(task.id, index);
      while (share === 'busy') {
        await sleep(pollMs, undefined, { signal });
        share = await store.shares.collect(task.id, index);
      }
      if (!share) return null;
      const { made, usage, notices } = handedInSchema.parse(JSON.parse(share.made));
      for (const count of counts) progress.usage[count] += usage[count];
      onUsage();
      for (const notice of notices) notify(notice);
      if (!wasHelped) {
        wasHelped = true;
        await journal.trace({ node: 'shared', ms: 0, detail: 'Other workers made some of the files' });
      }
      return made;
    },
  };
}

export function sharingOf(run: Run, onUsage: () => void): Sharing | null {
  if (!run.sharing) return null;
  const { likeness, helper } = run.sharing;
  return helper ? asHelper(run, helper) : asHolder(run, likeness, onUsage);
}
