import { messageOf, OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import type { Usage } from '@/lib/core/task';
import type { NewEvent } from '@/lib/core/trace';
import type { Model, ModelCall, ModelEvent, ModelReply } from '@/lib/models/model';
import type { Journal } from '@/lib/store/journal';
import { type KeptReply, keepReplies } from './keep-replies';
import type { Runtime } from './runtime';
import { describeCall, describeReply } from './trace-texts';
import type { Turnstile } from './turnstile';

interface Meter extends Pick<Runtime, 'limits' | 'warn'> {
  usage: Usage;
  /** The part of it that the budget does not count. */
  before: Usage;
  journal: Journal;
  turnstile: Turnstile;
  notify(notice: Notice): void;
}

/** `retry` is the node of a whole task's retry. */
const nodes: Record<ModelEvent['kind'], string> = { retry: 'model_retry', fallback: 'fallback', mended: 'mended' };

/** The same model, with each call stored, counted, traced and held to the task's budget. */
export function meterModel(model: Model, { limits, warn, usage, before, journal, turnstile, notify }: Meter): Model {
  const minutes = Math.max(20, Math.ceil((5 * model.timeoutMs) / 60_000));
  const deadline = Date.now() + minutes * 60_000;
  const warned = new Set<string>();

  function spent(): string | null {
    const tokens = usage.input_tokens + usage.output_tokens - before.input_tokens - before.output_tokens;
    if (usage.model_calls - before.model_calls >= limits.max_model_calls)
      return `${limits.max_model_calls} model calls`;
    if (tokens >= limits.max_tokens) return `${limits.max_tokens} tokens`;
    return Date.now() > deadline ? `${minutes} minutes` : null;
  }

  async function ask(call: ModelCall, keep: KeptReply['keep']): Promise<ModelReply> {
    const budget = spent();
    if (budget) throw new OctavoError('budget_exceeded', `The task used its budget of ${budget}. Retry it to go on.`);
    usage.model_calls++;
    const start = performance.now();
    let traced: Promise<void> = Promise.resolve();
    const { step } = call;
    const trace = (outcome: Omit<NewEvent, 'node' | 'ms'>): Promise<void> =>
      traced.then(() =>
        journal.trace({ node: 'model', ms: performance.now() - start, step, input: describeCall(call), ...outcome }),
      );

    function onEvent(event: ModelEvent): void {
      const { kind, detail } = event;
      call.onEvent?.(event);
      if (kind === 'fallback' && warned.size < warned.add(detail).size) warn(detail);
      // A lost lease shows at the next write.
      traced = traced.then(() => journal.trace({ node: nodes[kind], ms: 0, detail, step })).catch(() => undefined);
    }

    const reply = await model.generate({ ...call, onEvent }).catch(async (error: unknown) => {
      await trace({ detail: `Failed: ${messageOf(error)}` });
      throw error;
    });
    await keep(reply);
    usage.input_tokens += reply.inputTokens;
    usage.output_tokens += reply.outputTokens;
    for (const notice of reply.notices) notify(notice);
    await trace({
      detail: `${reply.from}: ${reply.inputTokens} tokens in, ${reply.outputTokens} out${reply.cutOff ? ', cut off' : ''}`,
      input_tokens: reply.inputTokens,
      output_tokens: reply.outputTokens,
      output: describeReply(reply),
    });
    return reply;
  }

  const keptFor = keepReplies(journal);
  return {
    ...model,
    async generate(call) {
      const { earlier, keep } = await keptFor(call);
      for (const notice of earlier?.notices ?? []) notify(notice);
      return earlier ?? turnstile.pass(() => ask(call, keep));
    },
  };
}
