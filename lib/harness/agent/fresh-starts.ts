import type { Run } from '../run';

/** How many times the agent's work was given up. Its stored turns are kept under this number. */
export async function countStarts({ journal }: Run): Promise<number> {
  let starts = 0;
  while (await journal.findStep('given_up', String(starts))) starts++;
  return starts;
}

/** A retry then asks the model afresh, where replaying its turns would only fail in the same way. */
export async function giveUp(run: Run): Promise<void> {
  await run.journal.saveStep('given_up', String(await countStarts(run)), {});
}
