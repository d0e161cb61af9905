import { messageOf } from '@/lib/core/errors';
import type { Check } from '@/lib/core/quality';
import type { Document } from '@/lib/documents/tree';
import { scoreChecks } from '@/lib/quality/scores';
import { requireResult } from './agent/require-result';
import type { Brief } from './brief';
import type { Graph, Repairs } from './graph';
import { type Assets, assets } from './layers/assets';
import { type Execution, execute } from './layers/execute';
import { quality, type Review } from './layers/quality';
import type { Selection } from './layers/select';
import { listChanges } from './list-changes';
import { planRepairs } from './repair';
import { endsTask, type Run } from './run';

/** One pass through execute, assets and quality. */
interface Round extends Execution, Assets, Review {
  repairs: Repairs;
  answer: string | null;
  errors: string[];
}

export const untouched: Repairs = { fixes: [], revisions: {}, remarks: [] };

/** Mending a file outdates its copies, which is still progress. */
const weights: Record<string, number> = { delivery: 1000, content: 5, copies: 0.1 };

/** Counts each fault, not each check, or a rewrite that mends one check and ruins the text would pass for progress. */
function faultsFound({ checks }: Round, by: Check['by']): number {
  const weightOf = ({ id }: Check): number => weights[id] ?? (id.startsWith('section:') ? 5 : 1);
  return checks.reduce((total, check) => total + (check.by === by ? check.problems.length * weightOf(check) : 0), 0);
}

/** Faults that code found come first, since the judge is not even asked while there are any. */
function improves(round: Round, best: Round): boolean {
  const change = (by: Check['by']): number => faultsFound(round, by) - faultsFound(best, by);
  return (change('code') || change('judge')) < 0;
}

/** The judge words one fault in many ways, so its question stands for it. */
function faultsOf({ checks }: Round): string[] {
  return checks.flatMap(({ id, by, problems }) =>
    problems.map(({ found }) => (by === 'judge' ? id : `${id} ${found}`)),
  );
}

/** A repair can mend one fault and slip in another, which the next may mend. Only faults already seen are a dead end. */
function isStuck(round: Round, last: Round, earlier: readonly Round[]): boolean {
  const seen = new Set(earlier.flatMap(faultsOf));
  return !improves(round, last) && faultsOf(round).every((fault) => seen.has(fault));
}

/** One document stands for all the formats that it was written in. */
function documentsOf({ files, work }: Round): Document[] {
  if (!work) return files.slice(0, 1).map(({ document }) => document);
  return work.products.flatMap(({ history: [made] }) => (made?.kind === 'written' ? made.file.document : []));
}

export async function deliver(run: Run, brief: Brief, { best, rounds }: Rounds): Promise<void> {
  const passes = ({ id }: Check): boolean => best.checks.every((check) => check.id !== id || check.status === 'pass');
  const mended = rounds
    .slice(0, rounds.indexOf(best))
    .flatMap(({ checks }) => checks.filter((check) => check.status === 'fail' && passes(check)));
  const repaired = mended.filter(({ id }, index) => mended.findIndex((check) => check.id === id) === index);
  const changes = listChanges(rounds.slice(0, rounds.indexOf(best) + 1).map(documentsOf));
  const written = (best.work?.products ?? []).flatMap(({ history: [made] }) =>
    made?.kind === 'written' || made?.kind === 'converted' ? made.file : [],
  );
  run.progress.quality = {
    ...scoreChecks(best.checks),
    rounds: rounds.length,
    repaired,
    changes,
    figures: best.figures,
  };
  run.progress.degraded =
    [...best.files, ...best.copies, ...written].find(({ degraded }) => degraded)?.degraded ?? null;
  run.progress.answer = best.answer;
  run.progress.errors = best.errors;
  for (const notice of best.notices) run.notify(notice);
  await run.journal.deliver(best.fileIds);
  if (best.work) await requireResult(run, brief, best.work);
}

export interface Rounds {
  best: Round;
  rounds: Round[];
}

/** Makes and reviews the files, repairs them while that may help, and keeps the best round. */
export async function makeRounds(run: Run, brief: Brief, graph: Graph, selection: Selection): Promise<Rounds> {
  const { steps } = selection;
  async function makeRound(repairs: Repairs): Promise<Round> {
    const execution = await execute(run, brief, selection, repairs);
    const stored = await assets(run, steps, execution);
    const evidence = await graph.evidence(execution.results, repairs, stored.work);
    const review = await quality(run, brief, { ...stored, steps, execution, evidence });
    return {
      ...execution,
      ...stored,
      ...review,
      repairs,
      answer: evidence.answer ?? null,
      errors: run.progress.errors,
    };
  }

  let best = await makeRound(untouched);
  let last = best;
  const rounds = [best];
  while (rounds.length <= run.review.max_repairs) {
    const next = planRepairs(last, steps);
    if (!next) break;
    await run.journal.trace({ node: 'repair', ms: 0, detail: next.detail });
    try {
      const round = await makeRound(next.repairs);
      const isDeadEnd = isStuck(round, last, rounds);
      rounds.push(round);
      if (isDeadEnd) break;
      if (improves(round, best)) best = round;
      last = round;
    } catch (error) {
      if (endsTask(run, error)) throw error;
      run.notify({
        code: 'repair_failed',
        message: `A repair failed, so the earlier file is delivered. ${messageOf(error)}`,
      });
      break;
    }
  }
  return { best, rounds };
}
