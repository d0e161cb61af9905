import pLimit from 'p-limit';
import { messageOf, OctavoError } from '@/lib/core/errors';
import type { PlanStep } from '@/lib/core/task';
import type { Model } from '@/lib/models/model';
import type { Tool, ToolContext } from '@/lib/tools/tool';
import type { AgentWork } from '../agent/assignment';
import { failuresIn } from '../agent/check-work';
import { batchContext } from '../batch/batch-context';
import type { Brief } from '../brief';
import type { Repairs, Results } from '../graph';
import { endsTask, type Run } from '../run';
import { describeValue } from '../trace-texts';
import type { BoundStep, Selection } from './select';

export interface Execution {
  results: Results;
  /** The steps that failed without ending the task, each with its error. */
  failures: ReadonlyMap<string, string>;
  work: AgentWork | null;
}

/** The model, with its tokens and retries put down to one step. */
function chargedTo(state: PlanStep, model: Model): Model {
  return {
    ...model,
    async generate(call) {
      const reply = await model.generate({
        ...call,
        step: state.id,
        onEvent({ kind }) {
          if (kind === 'retry') state.attempts++;
        },
      });
      state.input_tokens += reply.inputTokens;
      state.output_tokens += reply.outputTokens;
      return reply;
    },
  };
}

function contextFor(run: Run, brief: Brief, state: PlanStep, signal: AbortSignal): ToolContext {
  const { sheet } = brief;
  return {
    signal,
    model: () => chargedTo(state, run.requireModel()),
    painter: run.painter,
    batch: batchContext(run, brief, state),
    sheet(fileId) {
      if (sheet?.fileId === fileId) return sheet;
      throw new OctavoError('not_found', `The task has no sheet with the id "${fileId}".`);
    },
  };
}

/** The one path of every tool call: validate, time out, retry, store, trace. */
async function callTool(
  run: Run,
  brief: Brief,
  { id, state }: BoundStep,
  tool: Tool,
  given: unknown,
): Promise<unknown> {
  const start = performance.now();
  let tries = 0;
  async function onAttempt(): Promise<void> {
    tries++;
    Object.assign(state, { status: 'running', attempts: state.attempts + 1 });
    await run.save();
  }
  async function settle(status: 'done' | 'failed', outcome: string, output?: unknown): Promise<void> {
    const ms = performance.now() - start;
    // A stored result that was only looked up is no new work.
    Object.assign(state, {
      status,
      attempts: Math.max(1, state.attempts),
      ms: state.ms + (tries > 0 ? Math.round(ms) : 0),
    });
    if (tries > 0) {
      const texts = { input: describeValue(given), output: describeValue(output) };
      await run.journal.trace({ node: `step:${id}`, ms, detail: `${tool.name}, try ${tries}: ${outcome}`, ...texts });
    }
    await run.save();
  }

  try {
    const input = tool.input.parse(given);
    if (tool.busyMs) await run.store.leases.renew(run.lease, tool.busyMs(input));
    const options = {
      key: id,
      input: tool.storedUnder?.(input) ?? input,
      output: tool.stored ? tool.output : null,
      usesModel: tool.usesModel,
      isLong: tool.isLong,
      onAttempt,
    };
    const output = await run.step(options, (signal) => tool.run(input, contextFor(run, brief, state, signal)));
    await settle('done', 'done', output);
    return output;
  } catch (error) {
    if (!endsTask(run, error)) await settle('failed', messageOf(error));
    throw error;
  }
}

/** Layer 5: starts each step as soon as those that it needs have ended, or lets the agent take its own. */
export function execute(run: Run, brief: Brief, { steps, agent }: Selection, repairs: Repairs): Promise<Execution> {
  return run.layer<Execution>('execute', async () => {
    const results = new Map<string, unknown>();
    const failures = new Map<string, string>();
    if (agent) {
      const { runAgent } = await import('../agent/run-agent');
      const work = await runAgent(run, brief, agent, repairs.remarks);
      run.progress.errors = failuresIn(work, brief.language);
      return {
        result: { results, failures, work },
        detail: `${work.calls.length} calls made ${work.products.length} files`,
      };
    }
    const fatal: unknown[] = [];
    const turns = {
      code: pLimit(run.limits.concurrency),
      // A step's deadline should not run while it waits for a model that serves one call at a time.
      model: pLimit(Math.min(run.limits.concurrency, run.model?.concurrency ?? 1)),
    };

    async function perform(step: BoundStep, tool: Tool): Promise<void> {
      if (fatal.length > 0) {
        if (step.state.status === 'pending') step.state.status = 'skipped';
        return;
      }
      try {
        results.set(step.id, await callTool(run, brief, step, tool, step.input(results, repairs)));
      } catch (error) {
        failures.set(step.id, `${step.title}: ${messageOf(error)}`);
        if (!step.onFailure || endsTask(run, error)) fatal.push(error);
      }
    }

    const ended = new Map<string, Promise<void>>();
    for (const step of steps) {
      const { tool } = step;
      const ready = Promise.all(step.needs.map((id) => ended.get(id)));
      ended.set(
        step.id,
        ready.then(() => (tool ? turns[tool.usesModel ? 'model' : 'code'](perform, step, tool) : undefined)),
      );
    }
    // Steps that are under way finish even after a failure, so that a retry finds their results.
    await Promise.all(ended.values());

    // A batch lists its failed rows, which a step's failure must not hide.
    if (!run.progress.batch) run.progress.errors = [...failures.values()];
    if (fatal.length > 0) throw fatal[0];
    return { result: { results, failures, work: null }, detail: `${results.size} of ${steps.length} steps done` };
  });
}
