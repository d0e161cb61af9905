import type { Endpoint } from './choose-providers';
import { estimateTokens } from './estimate-tokens';
import type { ModelCall } from './model';

/** How to word a request for one server. It starts from the profile and gives up what the server refuses. */
export interface Dialect extends Pick<Endpoint, 'thinkingOff' | 'limitField' | 'temperature'> {
  json: Endpoint['json'] | null;
  /** The model thinks before it answers, out of the same allowance of tokens. */
  thinks: boolean;
}

const thinkingTokens = 8192;

export function firstDialect({ json, thinkingOff, alwaysThinks, model, limitField, temperature }: Endpoint): Dialect {
  const thinks = alwaysThinks?.test(model) ?? false;
  return { json, thinkingOff: thinks ? null : thinkingOff, thinks, limitField, temperature };
}

/** The request's fields, apart from its model and messages. */
export function requestFields(dialect: Dialect, endpoint: Endpoint, call: ModelCall): Record<string, unknown> {
  const spare = endpoint.contextTokens - estimateTokens(call.system + call.prompt) - call.maxTokens;
  const room = dialect.thinks ? Math.max(0, Math.min(thinkingTokens, spare)) : 0;
  return {
    ...dialect.thinkingOff,
    [dialect.limitField]: Math.ceil(call.maxTokens) + room,
    temperature: dialect.temperature ?? undefined,
    response_format: call.schema && responseFormat(dialect.json, call.schema),
  };
}

function responseFormat(type: Dialect['json'], schema: Record<string, unknown>): object | undefined {
  if (type === 'json_schema') return { type, json_schema: { name: 'reply', strict: true, schema } };
  return type ? { type } : undefined;
}

/** A plainer dialect that may get past this refusal, or null when the wording is not at fault. */
export function stepDown(
  dialect: Dialect,
  endpoint: Endpoint,
  call: ModelCall,
  { status, said }: { status: number; said: string },
): Dialect | null {
  const badRequest = status === 400 || status === 422;
  if (!badRequest && status !== 500 && status !== 501) return null;
  if (badRequest && dialect.thinkingOff && /thinking|reasoning|chat_template_kwargs|思考/i.test(said)) {
    return { ...dialect, thinkingOff: null };
  }
  if (dialect.limitField === 'max_tokens' && /unsupported|not supported/i.test(said) && /max_tokens/.test(said)) {
    return { ...dialect, limitField: 'max_completion_tokens' };
  }
  if (dialect.temperature !== null && /temperature/i.test(said)) return { ...dialect, temperature: null };
  if (!call.schema || !dialect.json) return null;
  // Servers that may lack JSON modes do not all say which field they refused.
  const suspect = /response_format|json|schema|grammar/i.test(said) || (badRequest && endpoint.json === 'json_schema');
  return suspect ? { ...dialect, json: dialect.json === 'json_schema' ? 'json_object' : null } : null;
}
