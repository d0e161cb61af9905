import { describeError, messageOf } from '@/lib/core/errors';
import type { Intent } from '@/lib/core/task';
import { scoreChecks } from '@/lib/quality/scores';
import { ownTools } from './agent/find-tools';
import { mayChooseAgent } from './agent/may-choose-agent';
import type { Brief } from './brief';
import { select } from './layers/select';
import { openRecipe } from './recipes/open';
import { makeRounds, type Rounds } from './rounds';
import { endsTask, type Run } from './run';
import { wordByDefault } from './understanding/choose-outputs';

/** Their code settles part of the result, which no rewrite can change. */
const rigid: readonly Intent[] = ['write', 'report', 'schedule', 'edit'];

async function asOpenWork(run: Run, brief: Brief, faults: readonly string[]): Promise<Brief> {
  const hint = `An earlier attempt was thrown away, and you start from the attached files. Avoid its faults:\n${faults.join('\n')}`;
  const open: Brief = {
    ...brief,
    intent: 'open',
    isOpen: true,
    formats: brief.isFormatAssumed ? [] : brief.formats,
    sheet: null,
    edit: null,
    schedule: null,
    texts: brief.context,
    hint,
    tools: await ownTools(run, () => open),
  };
  return open;
}

/**
 * The last repair. When the judge still finds fault with what a fixed recipe made, or its slides cannot be made to number
 * what was asked, the agent does the task afresh. Null unless that passes.
 */
export async function tryAgent(run: Run, brief: Brief, { best, rounds }: Rounds): Promise<Rounds | null> {
  const faults = best.checks.filter(
    ({ id, by, status }) => status === 'fail' && (by === 'judge' || id === 'count:slides'),
  );
  const isAllowed = run.review.max_repairs > 0 && rigid.includes(brief.intent) && mayChooseAgent(run);
  if (faults.length === 0 || !isAllowed) return null;

  const { progress } = run;
  const { plan, errors, understanding, pattern } = progress;
  await run.journal.trace({
    node: 'repair',
    ms: 0,
    detail: `let the agent redo it: ${faults.map(({ id }) => id).join(', ')}`,
  });
  try {
    const open = await asOpenWork(
      run,
      brief,
      faults.map(({ detail }) => `- ${detail}`),
    );
    const graph = openRecipe.compile(open, []);
    const again = await makeRounds(run, open, graph, await select(run, open, graph));
    if (scoreChecks(again.best.checks).verdict === 'passed') {
      // A repeat then goes the way that worked.
      const assumptions = brief.assumptions.filter((each) => each !== wordByDefault[brief.language]);
      progress.understanding = understanding && {
        ...understanding,
        intent: 'open',
        formats: open.formats,
        assumptions,
      };
      progress.pattern = pattern && { ...pattern, outline: [] };
      progress.plan = [...plan, ...progress.plan];
      return { best: again.best, rounds: [...rounds, ...again.rounds] };
    }
  } catch (error) {
    // The agent's tools may not fit a context in which the recipe did.
    if (endsTask(run, error) && describeError(error).code !== 'context_exceeded') throw error;
    await run.journal.trace({ node: 'repair', ms: 0, detail: `Failed: ${messageOf(error)}` });
  }
  Object.assign(progress, { plan, errors });
  return null;
}
