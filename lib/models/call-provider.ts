import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { Agent, fetch as undiciFetch } from 'undici';
import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';
import { chatMessages, toolFields } from './chat-messages';
import type { Endpoint } from './choose-providers';
import { type Dialect, firstDialect, requestFields, stepDown } from './dialect';
import { explainFailure, refusalOf } from './explain-failure';
import { localFetch } from './local/local-fetch';
import type { ModelCall, ModelReply } from './model';
import { readCalls, readWrittenCalls } from './read-calls';
import { readCompletion } from './read-completion';

/** A timer that is set for longer fires at once. */
const longestTimerMs = 2 ** 31 - 1;

/** One try at one provider, within its time limit. */
export async function callProvider(endpoint: Endpoint, call: ModelCall): Promise<ModelReply> {
  call.signal?.throwIfAborted();
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), Math.min(endpoint.timeoutS * 1000, longestTimerMs));
  const signal = call.signal ? AbortSignal.any([call.signal, deadline.signal]) : deadline.signal;
  try {
    return await negotiate(endpoint, { ...call, signal });
  } catch (error) {
    call.signal?.throwIfAborted();
    if (!deadline.signal.aborted) throw isOctavoError(error) ? error : explainFailure(endpoint, error);
    const message = `${endpoint.provider} gave no reply in ${endpoint.timeoutS} s. Raise OCTAVO_MODEL_TIMEOUT_S, or use a faster model.`;
    throw new OctavoError('timeout', message, { retryable: true });
  } finally {
    clearTimeout(timer);
  }
}

/** Rewords the request until the server takes it. Only a wording that worked is remembered. */
async function negotiate(endpoint: Endpoint, call: ModelCall): Promise<ModelReply> {
  const key = `dialect ${endpoint.provider} ${endpoint.baseUrl} ${endpoint.model}`;
  const known = perProcess(key, () => ({ dialect: firstDialect(endpoint) }));
  const spent = { inputTokens: 0, outputTokens: 0 };
  let { dialect } = known;
  for (;;) {
    try {
      const { text, reasoning, calls: given, cutOff, thought, ...usage } = await send(endpoint, dialect, call);
      spent.inputTokens += usage.inputTokens;
      spent.outputTokens += usage.outputTokens;
      const lackedRoom = thought && !dialect.thinks;
      if (lackedRoom) dialect = { ...dialect, thinks: true };
      known.dialect = dialect;
      if (lackedRoom && cutOff) continue;
      const written = given.length === 0 && call.tools ? readWrittenCalls(text, cutOff, call) : [];
      return {
        text: written.length > 0 ? '' : text,
        reasoning,
        calls: [...readCalls(given, cutOff, call), ...written],
        cutOff,
        ...spent,
        from: `${endpoint.provider}/${endpoint.model}`,
        notices: [],
      };
    } catch (error) {
      const refusal = refusalOf(error);
      const plainer = refusal && stepDown(dialect, endpoint, call, refusal);
      if (!plainer) throw error;
      dialect = plainer;
    }
  }
}

async function send(endpoint: Endpoint, dialect: Dialect, call: ModelCall) {
  // The SDK announces its first warning on stdout, which belongs to --json and to MCP.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const provider = createOpenAICompatible({
    name: endpoint.provider,
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey,
    fetch: endpoint.install ? localFetch(endpoint.install) : patientFetch(),
    transformRequestBody: (body) => ({
      ...body,
      messages: chatMessages(call, endpoint.provider === 'deepseek'),
      ...toolFields(call.tools),
      ...requestFields(dialect, endpoint, call),
    }),
  });
  const { response } = await provider.chatModel(endpoint.model).doGenerate({ prompt: [], abortSignal: call.signal });
  const completion = readCompletion(response?.body);
  if (!completion) throw new Error('no message');
  return completion;
}

/** Node's own fetch gives up after 300 s of silence, and a slow machine needs longer than that. */
function patientFetch(): typeof fetch {
  const dispatcher = perProcess('dispatcher', () => new Agent({ headersTimeout: 0, bodyTimeout: 0 }));
  // undici declares its own copies of the fetch types.
  const send = undiciFetch as unknown as (url: unknown, init: object) => Promise<Response>;
  return (url, init) => send(url, { ...init, dispatcher });
}
