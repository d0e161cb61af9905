import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import type { ToolCall } from '@/lib/models/model';
import type { AgentContext, AgentTool, Outcome } from '@/lib/tools/agent/agent-tool';
import { fitResult } from '@/lib/tools/mcp/fit-result';
import { permissionOf } from '@/lib/tools/permissions';
import { type Approval, approve, wasRefused } from '../approve';
import { endsTask, hashOf, type Run } from '../run';
import type { Call } from './assignment';
import { type Begun, begunCalls, noteBegun } from './begun-calls';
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
  a.name === b.name && isDeepStrictEqual(a.arguments, b.arguments);

const failure = (text: string): Outcome => ({ text, isError: true });

const faults = {
  cut: 'The call was cut off inside its arguments, so it was not made. Make it again, shorter, and alone in its reply.',
  malformed: 'The arguments were not one JSON object, so the call was not made. Make it again.',
};

/** Only the operator's file and the user's own reply count here. Nothing that a model, a file or a result says does. */
function refusalOf(run: Run, tool: AgentTool, approval: Approval, language: Language): string | null {
  const names = [tool.name, ...(tool.uses?.(approval.arguments) ?? [])];
  const permission = tool.server?.permission ?? permissionOf(names, run.permissions);
  if (permission === 'deny') return 'The settings deny this call';
  const asks = permission === 'ask' || approval.earlier !== undefined;
  if (asks ? approve(run, approval, language) : !wasRefused(run, approval)) return null;
  return approval.earlier ? 'It may repeat an earlier call, and the user refused it' : 'The user refused this call';
}

/**
 * An earlier call whose effect this one may repeat: the same call, the last one if it got no answer, or one that the
 * model cannot know of, since its conversation has begun again. A model seldom words a call twice alike.
 */
function repeatedBy(call: ToolCall, begun: readonly Begun[], calls: readonly Call[]): Begun | undefined {
  const live = begun.filter(({ state }) => state !== 'failed');
  return (
    live.findLast((earlier) => isSameCall(earlier, call)) ??
    live.findLast((earlier) => {
      const seen = calls.findLast((each) => isSameCall(each, earlier));
      return !seen || (earlier === live.at(-1) && earlier.state === 'unsure' && !seen.isRefused);
    })
  );
}

function stateAfter({ isError, notices = [] }: Outcome): Begun['state'] {
  if (!isError) return 'done';
  return notices.some(({ code }) => code === 'mcp_call_unanswered') ? 'unsure' : 'failed';
}

async function runTool(run: Run, tool: AgentTool, call: ToolCall, context: AgentContext): Promise<Outcome> {
  // Octavo's own tools hold the thread while they parse and write, so the lease cannot be renewed meanwhile.
  const size = sum([...context.files.values()].map(({ bytes }) => bytes.length));
  if (!tool.server && size > 100_000) await run.store.leases.renew(run.lease, size / 20);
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
  if (stored) return { outcome: fitResult(stored, call.name, context), isNew: false };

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
  const begun = hasEffect ? await begunCalls(journal, tool.name) : [];
  const earlier = tool.isRepeatable ? undefined : repeatedBy(call, begun, calls);
  const approval = { tool: tool.name, arguments: call.arguments, occasion: [occasion, begun.length], earlier };
  const refusal = refusalOf(run, tool, approval, context.language);
  if (refusal) return refused(refusal);
  if (!tool.isStored) return unstored(await runTool(run, tool, call, context));

  async function runAndStore(chosen: AgentTool): Promise<Made> {
    if (hasEffect) await noteBegun(journal, begun.length, { ...call, state: 'unsure' });
    const outcome = await runTool(run, chosen, call, context);
    await journal.saveStep(hasEffect && !outcome.isError ? lasting : passing, hash, packOutcome(outcome));
    if (hasEffect) await noteBegun(journal, begun.length, { ...call, state: stateAfter(outcome) });
    return { outcome: fitResult(outcome, call.name, context), isNew: true };
  }
  return tool.server ? run.turnstile.pass(() => runAndStore(tool)) : runAndStore(tool);
}
