import { OctavoError } from '@/lib/core/errors';
import type { PlanStep } from '@/lib/core/task';
import { permissionOf } from '@/lib/tools/permissions';
import type { Tool } from '@/lib/tools/tool';
import type { Graph, Step } from '../graph';
import type { Run } from '../run';

export interface BoundStep extends Step {
  /** Null when the step goes without: its tool is denied, and the file can be made anyway. */
  tool: Tool | null;
  /** Its entry in the task's plan. */
  state: PlanStep;
}

function bind(run: Run, step: Step): BoundStep {
  const state = run.progress.plan.find(({ id }) => id === step.id);
  const offers = run.tools.filter(({ action, format }) => action === step.action && format === step.format);
  if (!state || offers.length === 0) throw new OctavoError('internal', `No tool can do "${step.title}".`);

  const tool = offers.find((offer) => permissionOf([offer.name], run.permissions) !== 'deny');
  if (tool) {
    const { provider, name } = run.model ?? {};
    Object.assign(state, {
      tool: tool.name,
      reason: `It ${tool.purpose}${tool.usesModel ? ` (${provider}/${name})` : ''}.`,
    });
    return { ...step, tool, state };
  }
  const denied = offers.map(({ name }) => name).join(', ');
  const reason = `"${step.title}" needs ${denied}, which config.yaml denies.`;
  if (!step.onFailure) throw new OctavoError('forbidden', reason);
  Object.assign(state, { tool: denied, reason, status: 'skipped' });
  run.notify({ code: 'tool_denied', message: reason });
  return { ...step, tool: null, state };
}

/** Layer 4: binds each step to a tool that is permitted, and records why. */
export function select(run: Run, { steps }: Graph): Promise<BoundStep[]> {
  return run.layer('select', async () => {
    const bound = steps.map((step) => bind(run, step));
    return { result: bound, detail: bound.map(({ id, tool }) => `${id} → ${tool?.name ?? 'denied'}`).join(', ') };
  });
}
