import type { Endpoint } from './choose-providers';
import { statedSizes } from './classify-error';
import type { Dialect } from './dialect';
import { estimateTokens } from './estimate-tokens';
import type { Failure, Outcome } from './failure';
import type { ModelCall } from './model';
import { contextOf } from './provider-state';

const thinkingTokens = 8192;
/** What a chat template adds to each message. */
const wrappingTokens = 8;

/** How many tokens to ask for. It fails where the provider would cut the prompt without a word. */
export function replyRoom(endpoint: Endpoint, dialect: Dialect, call: ModelCall): Outcome<number> {
  const promptTokens = estimatePrompt(call);
  const context = contextOf(endpoint);
  const spare = context - promptTokens;
  if (endpoint.cutsPrompts && spare < leastRoom(call)) {
    const said = `about ${promptTokens} tokens, and its context holds ${context} with the reply`;
    return { failure: { cause: 'context', said } };
  }
  const forThinking = dialect.thinks ? Math.max(0, Math.min(thinkingTokens, spare - call.maxTokens)) : 0;
  const wanted = Math.max(Math.ceil(call.maxTokens + forThinking), endpoint.leastOutputTokens ?? 1);
  return { value: Math.min(wanted, dialect.mostOutputTokens ?? wanted, endpoint.cutsPrompts ? spare : wanted) };
}

/** Fewer tokens to ask for, when it is the `asked` ones that the server objects to. */
export function smallerRoom({ cause, said }: Failure, asked: number, call: ModelCall): number | null {
  if (cause === 'output_limit') {
    const named = (said.match(/\b\d{3,}\b/g) ?? []).map(Number).filter((tokens) => tokens >= 256 && tokens < asked);
    // Of several numbers the last is the limit: a status may come before it.
    return named.at(-1) ?? (asked > 1024 ? Math.ceil(asked / 2) : null);
  }
  const { contextTokens, promptTokens } = statedSizes(said);
  if (cause !== 'context' || !contextTokens || !promptTokens) return null;
  const spare = contextTokens - promptTokens;
  return spare < asked && spare >= leastRoom(call) ? spare : null;
}

/** With less than this the reply would only be cut off, and a shorter prompt serves better. */
function leastRoom({ maxTokens }: ModelCall): number {
  return Math.min(maxTokens, Math.max(256, maxTokens / 4));
}

function estimatePrompt({ system, prompt, tools = [], turns = [] }: ModelCall): number {
  const later = turns.flatMap(({ text, calls, remark = '' }) => [
    text + remark,
    ...calls.map((made) => `${made.name} ${JSON.stringify(made.arguments)} ${made.result}`),
  ]);
  const texts = [system, prompt, ...tools.map((tool) => JSON.stringify(tool)), ...later];
  return texts.reduce((sum, text) => sum + estimateTokens(text) + wrappingTokens, 0);
}
