import { OctavoError } from '@/lib/core/errors';
import type { PlanStep } from '@/lib/core/task';
import { permissionOf } from '@/lib/tools/permissions';
import type { Tool } from '@/lib/tools/tool';
import type { Assignment } from '../agent/assignment';
import { offerTools } from '../agent/offer-tools';
import { approve, wasRefused } from '../approve';
import type { Brief } from '../brief';
import type { Graph, Step } from '../graph';
import type { Run } from '../run';

export interface BoundStep extends Step {
  /** Null when the step goes without: its tool is denied, and the file can be made anyway. */
  tool: Tool | null;
  /** Its entry in the task's plan. */
  state: PlanStep;
}

export interface Selection {
  steps: BoundStep[];
  /** Set when the model chooses the calls. */
  agent: Assignment | null;
}

/** Why the tool may not be used, or null when it may. One approval covers all of the graph's steps for that tool. */
function objectionTo(tool: Tool, run: Run, { language }: Brief, graph: Graph): string | null {
  const permission = permissionOf([tool.name], run.permissions);
  if (permission === 'deny') return 'config.yaml denies';
  const steps = graph.steps.filter((step) => fits(tool, step)).map(({ title }) => title);
  const approval = { tool: tool.name, arguments: { steps }, occasion: run.task.request.files };
  const isAllowed = permission === 'ask' ? approve(run, approval, language) : !wasRefused(run, approval);
  return isAllowed ? null : 'you refused';
}

function fits({ action, format }: Tool, step: Step): boolean {
  return action === step.action && format === step.format;
}

function bind(run: Run, brief: Brief, graph: Graph, step: Step): BoundStep {
  const state = run.progress.plan.find(({ id }) => id === step.id);
  const tool = run.tools.find((offer) => fits(offer, step));
  if (!state || !tool) throw new OctavoError('internal', `No tool can do "${step.title}".`);

  const objection = objectionTo(tool, run, brief, graph);
  if (!objection) {
    const { provider, name } = run.model ?? {};
    Object.assign(state, {
      tool: tool.name,
      reason: `It ${tool.purpose}${tool.usesModel ? ` (${provider}/${name})` : ''}.`,
    });
    return { ...step, tool, state };
  }
  const reason = `"${step.title}" needs ${tool.name}, which ${objection}.`;
  if (!step.onFailure) throw new OctavoError('forbidden', reason);
  Object.assign(state, { tool: tool.name, reason, status: 'skipped' });
  run.notify({ code: 'tool_denied', message: reason });
  return { ...step, tool: null, state };
}

/** Layer 4: binds each step to a tool that is permitted, and records why. For the agent, it picks the tools on offer. */
export function select(run: Run, brief: Brief, graph: Graph): Promise<Selection> {
  return run.layer('select', async () => {
    const steps = graph.steps.map((step) => bind(run, brief, graph, step));
    const agent = graph.agent ? { ...graph.agent, tools: offerTools(run, brief, graph.agent.planned) } : null;
    const detail = agent
      ? `On offer: ${agent.tools.map(({ name }) => name).join(', ')}`
      : steps.map(({ id, tool }) => `${id} → ${tool?.name ?? 'denied'}`).join(', ');
    return { result: { steps, agent }, detail };
  });
}
