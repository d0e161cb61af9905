import type { Endpoint } from './choose-providers';
import { failedFinishes, statedSizes } from './classify-error';
import { firstDialect, requestBody, stepDown, wordCall } from './dialect';
import type { Outcome } from './failure';
import type { ModelCall, ModelReply } from './model';
import { postJson } from './post-json';
import { readPromptedReply } from './prompted-tools';
import { stateOf } from './provider-state';
import { readCalls, readWrittenCalls } from './read-calls';
import { type Completion, readCompletion } from './read-completion';
import { replyRoom, smallerRoom } from './reply-room';

/** One try at one provider. It rewords the request until the server takes it, and remembers only what worked. */
export async function callProvider(
  endpoint: Endpoint,
  call: ModelCall,
): Promise<Outcome<Omit<ModelReply, 'from' | 'notices'>>> {
  const state = stateOf(endpoint);
  const known = state.dialect ?? firstDialect(endpoint);
  const spent = { inputTokens: 0, outputTokens: 0 };
  let dialect = known;
  let mostTokens = Number.POSITIVE_INFINITY;
  for (;;) {
    const sent = wordCall(dialect, call);
    const room = replyRoom(endpoint, dialect, sent);
    if ('failure' in room) return room;
    const asked = Math.min(room.value, mostTokens);
    const outcome = await complete(endpoint, requestBody(dialect, endpoint.model, sent, asked), call.signal);
    if ('value' in outcome) {
      const { thought, cutOff, reasoning, inputTokens, outputTokens } = outcome.value;
      spent.inputTokens += inputTokens;
      spent.outputTokens += outputTokens;
      const lackedRoom = thought && !dialect.thinks;
      if (lackedRoom) dialect = { ...dialect, thinks: true };
      // A call that learned nothing must not undo what one beside it did.
      if (dialect !== known) state.dialect = dialect;
      if (lackedRoom && cutOff) continue;
      const isPrompted = sent !== call && !call.schema;
      const reply = isPrompted ? readPromptedReply(outcome.value, call) : readNativeReply(outcome.value, call);
      return { value: { ...reply, reasoning, ...spent } };
    }
    const { failure } = outcome;
    if (failure.cause === 'context')
      state.contextTokens = statedSizes(failure.said).contextTokens ?? state.contextTokens;
    const smaller = smallerRoom(failure, asked, call);
    const plainer = smaller ? null : stepDown(dialect, endpoint, sent, failure);
    if (plainer) dialect = plainer;
    else if (!smaller) return outcome;
    else if (failure.cause === 'context') mostTokens = smaller;
    else dialect = { ...dialect, mostOutputTokens: smaller };
  }
}

async function complete(endpoint: Endpoint, body: object, signal?: AbortSignal): Promise<Outcome<Completion>> {
  const start = Date.now();
  const outcome = await postJson(endpoint, { path: '/chat/completions', body, signal }, readCompletion);
  if ('failure' in outcome) return outcome;
  const { finish, refusal, cutOff } = outcome.value;
  const cause = failedFinishes.get(finish);
  if (cause) return { failure: { cause, said: `finish_reason ${finish}` } };
  if (refusal) return { failure: { cause: 'refusal', said: refusal } };
  const ranOutOfTime = Date.now() - start >= (endpoint.cutsRepliesAtS ?? Number.POSITIVE_INFINITY) * 1000;
  return { value: { ...outcome.value, cutOff: cutOff || ranOutOfTime } };
}

function readNativeReply({ text, calls, cutOff }: Completion, call: ModelCall) {
  if (calls.length > 0 || !call.tools?.length) return { text, calls: readCalls(calls, cutOff, call), cutOff };
  const written = readWrittenCalls(text, cutOff, call);
  return { text: written.length > 0 ? '' : text, calls: written, cutOff };
}
