import { messageOf } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import type { ToolCall } from '@/lib/models/model';
import type { AgentContext, AgentTool, Outcome } from '@/lib/tools/agent/agent-tool';
import { permissionOf } from '@/lib/tools/permissions';
import { approve } from '../approve';
import { endsTask, hashOf, type Run } from '../run';
import type { Call } from './assignment';
import { packOutcome, unpackOutcome } from './stored-outcome';

export interface Setting {
  tools: readonly AgentTool[];
  context: AgentContext;
  /** The calls so far. */
  calls: readonly Call[];
  /** How many times the task was given up and tried afresh. */
  start: number;
}

type Made = Pick<Call, 'outcome' | 'isRefused'> & { isNew: boolean };

export const isSameCall = (a: ToolCall, b: ToolCall): boolean =>
  a.name === b.name && JSON.stringify(a.arguments) === JSON.stringify(b.arguments);

const failure = (text: string): Outcome => ({ text, isError: true });

const faults = {
  cut: 'The call was cut off inside its arguments, so it was not made. Make it again, shorter, and alone in its reply.',
  malformed: 'The arguments were not one JSON object, so the call was not made. Make it again.',
};

/** Only the operator's file and the user's own reply count here. Nothing that a model, a file or a result says does. */
function refusalOf(run: Run, tool: AgentTool, call: ToolCall, occasion: unknown, language: Language): string | null {
  const names = [tool.name, ...(tool.uses?.(call.arguments) ?? [])];
  const permission = tool.server?.permission ?? permissionOf(names, run.permissions);
  if (permission === 'deny') return 'The settings deny this call';
  const approval = { tool: tool.name, arguments: call.arguments, occasion };
  return permission === 'allow' || approve(run, approval, language) ? null : 'The user refused this call';
}

async function runTool(run: Run, tool: AgentTool, call: ToolCall, context: AgentContext): Promise<Outcome> {
  // Octavo's own tools hold the thread while they parse and write, so the lease cannot be renewed meanwhile.
  const size = sum([...context.files.values()].map(({ bytes }) => bytes.length));
  if (!tool.server && size > 100_000) await run.store.queue.renew(run.lease, size / 20);
  try {
    return await tool.run(call.arguments, context);
  } catch (error) {
    if (endsTask(run, error)) throw error;
    return failure(messageOf(error));
  }
}

/** The one path of every call that the model makes: permit, run, store. A stored outcome is never fetched again. */
export async function makeCall(run: Run, call: ToolCall, { tools, context, calls, start }: Setting): Promise<Made> {
  const { journal } = run;
  const tool = tools.find(({ name }) => name === call.name);
  const occasion = calls.filter((earlier) => isSameCall(earlier, call)).length;
  const hash = hashOf([call.name, call.arguments, occasion]);
  // What took effect outside stays done when the task starts afresh. Anything else is tried again.
  const [lasting, passing] = ['effect', `call:${start}`];
  const found = (await journal.findStep(lasting, hash)) ?? (await journal.findStep(passing, hash));
  const stored = unpackOutcome(found?.output);
  if (stored) return { outcome: stored, isNew: false };

  async function unstored(outcome: Outcome, isRefused = false): Promise<Made> {
    if (!found) await journal.saveStep(passing, hash, {});
    return { outcome, isRefused, isNew: !found };
  }
  const refused = (reason: string): Promise<Made> =>
    unstored(
      failure(
        `${reason}, so it was not made. Do not seek the same effect another way. Do the rest, and say what was left undone.`,
      ),
      true,
    );

  if (!tool)
    return unstored(
      failure(`There is no tool "${call.name}". The tools are: ${tools.map(({ name }) => name).join(', ')}.`),
    );
  if (call.fault) return unstored(failure(faults[call.fault]));
  const hasEffect = tool.server !== undefined && !tool.isReadOnly;
  const previous = calls.findLast((earlier) => earlier.tool?.server?.name === tool.server?.name);
  if (hasEffect && previous && isSameCall(previous, call) && !previous.outcome.isError) {
    return unstored({
      text: 'That call was just made, so it was not made again. Its result is above.',
      isDoubtful: previous.outcome.isDoubtful,
    });
  }
  const refusal = refusalOf(run, tool, call, occasion, context.language);
  if (refusal) return refused(refusal);
  if (!tool.isStored) return unstored(await runTool(run, tool, call, context));

  if (hasEffect) {
    let tries = 0;
    while (await journal.findStep(`begun:${start}:${tries}`, hash)) tries++;
    const again = {
      tool: tool.name,
      arguments: call.arguments,
      occasion: [occasion, start, tries],
      wasInterrupted: true,
    };
    if (tries > 0 && !approve(run, again, context.language))
      return refused('It was interrupted, and the user refused to have it repeated');
    await journal.saveStep(`begun:${start}:${tries}`, hash, {});
  }
  const outcome = await runTool(run, tool, call, context);
  await journal.saveStep(hasEffect && !outcome.isError ? lasting : passing, hash, packOutcome(outcome));
  return { outcome, isNew: true };
}
