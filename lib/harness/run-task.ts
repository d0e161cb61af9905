import type { Layer } from '@/lib/core/trace';
import { assets } from './layers/assets';
import { boundary } from './layers/boundary';
import { execute } from './layers/execute';
import { feedback } from './layers/feedback';
import { plan } from './layers/plan';
import { select } from './layers/select';
import { understand } from './layers/understand';
import { deliver, makeRounds, untouched } from './rounds';
import type { Run } from './run';
import { tryAgent } from './try-agent';

/** Takes a task through the eight layers. Calling it again resumes: finished steps return at once. */
export async function runTask(run: Run): Promise<void> {
  const stopsAfter = (layer: Layer): boolean => run.task.request.stage === layer;

  const inputs = await boundary(run);
  if (stopsAfter('boundary')) return;
  const understood = await understand(run, inputs);
  if (stopsAfter('understand')) return;
  const planned = await plan(run, understood);
  const { brief, graph } = planned;
  if (stopsAfter('plan')) return;
  const selection = await select(run, brief, graph);
  if (stopsAfter('select')) return;

  if (stopsAfter('execute') || stopsAfter('assets')) {
    const execution = await execute(run, brief, selection, untouched);
    if (stopsAfter('assets')) await assets(run, selection.steps, execution);
    return;
  }
  // Execute, assets and quality, again after each repair.
  const made = await makeRounds(run, brief, graph, selection);
  const remade = await tryAgent(run, brief, made);
  await deliver(run, brief, remade ?? made);
  if (stopsAfter('quality')) return;
  await feedback(run, remade ? { ...planned, lessons: [] } : planned);
}
