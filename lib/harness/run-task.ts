import type { Layer } from '@/lib/core/trace';
import type { Repairs } from './graph';
import { assets } from './layers/assets';
import { boundary } from './layers/boundary';
import { execute } from './layers/execute';
import { feedback } from './layers/feedback';
import { plan } from './layers/plan';
import { quality } from './layers/quality';
import { select } from './layers/select';
import { understand } from './layers/understand';
import { type Round, repairAndDeliver } from './rounds';
import type { Run } from './run';

/** Takes a task through the eight layers. Calling it again resumes: finished steps return at once. */
export async function runTask(run: Run): Promise<void> {
  const stopsAfter = (layer: Layer): boolean => run.task.request.stage === layer;

  const inputs = await boundary(run);
  if (stopsAfter('boundary')) return;
  const brief = await understand(run, inputs);
  if (stopsAfter('understand')) return;
  const planned = await plan(run, brief);
  if (stopsAfter('plan')) return;
  const steps = await select(run, planned.graph);
  if (stopsAfter('select')) return;

  const untouched: Repairs = { fixes: [], revisions: {} };
  if (stopsAfter('execute') || stopsAfter('assets')) {
    const { results } = await execute(run, inputs, steps, untouched);
    if (stopsAfter('assets')) await assets(run, steps, results);
    return;
  }

  async function makeRound(repairs: Repairs): Promise<Round> {
    const execution = await execute(run, inputs, steps, repairs);
    const files = await assets(run, steps, execution.results);
    const evidence = planned.graph.evidence(execution.results, repairs);
    return { ...execution, ...(await quality(run, brief, { steps, execution, files, evidence })), repairs, files };
  }
  await repairAndDeliver(run, steps, await makeRound(untouched), makeRound);
  if (stopsAfter('quality')) return;
  await feedback(run, brief, planned);
}
