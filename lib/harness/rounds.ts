import { messageOf } from '@/lib/core/errors';
import type { Check } from '@/lib/core/quality';
import { scoreChecks } from '@/lib/quality/scores';
import type { Repairs, Step } from './graph';
import type { StoredFile } from './layers/assets';
import type { Execution } from './layers/execute';
import type { Review } from './layers/quality';
import { planRepairs } from './repair';
import { endsTask, type Run } from './run';

/** One pass through execute, assets and quality. */
export interface Round extends Execution, Review {
  repairs: Repairs;
  files: StoredFile[];
}

const maxRepairs = 3;

/** Counts each fault, not each check, or a rewrite that mends one check and ruins the text would pass for progress. */
function faultsFound({ checks }: Round, by: Check['by']): number {
  const weightOf = ({ id }: Check): number => (id === 'content' || id.startsWith('section:') ? 5 : 1);
  return checks.reduce((total, check) => total + (check.by === by ? check.problems.length * weightOf(check) : 0), 0);
}

/** Faults that code found come first, since the judge is not even asked while there are any. */
function improves(round: Round, best: Round): boolean {
  const change = (by: Check['by']): number => faultsFound(round, by) - faultsFound(best, by);
  return (change('code') || change('judge')) < 0;
}

async function deliver(run: Run, best: Round, rounds: readonly Round[]): Promise<void> {
  const passes = ({ id }: Check): boolean => best.checks.every((check) => check.id !== id || check.status === 'pass');
  const mended = rounds
    .slice(0, rounds.indexOf(best))
    .flatMap(({ checks }) => checks.filter((check) => check.status === 'fail' && passes(check)));
  const repaired = mended.filter(({ id }, index) => mended.findIndex((check) => check.id === id) === index);
  run.progress.quality = { ...scoreChecks(best.checks), rounds: rounds.length, repaired };
  for (const notice of best.notices) run.notify(notice);
  await run.journal.deliver(best.files.map(({ fileId }) => fileId));
}

/** Repairs while that helps, three times at most, and delivers the best round. */
export async function repairAndDeliver(
  run: Run,
  steps: readonly Step[],
  first: Round,
  makeRound: (repairs: Repairs) => Promise<Round>,
): Promise<void> {
  const rounds = [first];
  let best = first;
  while (rounds.length <= maxRepairs) {
    const next = planRepairs(best, steps);
    if (!next) break;
    await run.journal.trace({ node: 'repair', ms: 0, detail: next.detail });
    try {
      const round = await makeRound(next.repairs);
      rounds.push(round);
      if (!improves(round, best)) break;
      best = round;
    } catch (error) {
      if (endsTask(run, error)) throw error;
      run.notify({
        code: 'repair_failed',
        message: `A repair failed, so the earlier file is delivered. ${messageOf(error)}`,
      });
      break;
    }
  }
  await deliver(run, best, rounds);
}
