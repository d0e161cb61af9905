import { chatMessages, toolFields } from './chat-messages';
import type { Endpoint } from './choose-providers';
import type { Failure } from './failure';
import type { ModelCall } from './model';
import { promptTools } from './prompted-tools';

/** How to word a request for one server. It starts from the profile and gives up what the server refuses. */
export interface Dialect
  extends Pick<
    Endpoint,
    'tools' | 'thinkingOff' | 'thinks' | 'returnsReasoning' | 'limitField' | 'temperature' | 'mostOutputTokens'
  > {
  json: Endpoint['json'] | null;
}

export function firstDialect(endpoint: Endpoint): Dialect {
  const { json, tools, thinkingOff, thinks, returnsReasoning, limitField, temperature, mostOutputTokens } = endpoint;
  return { json, tools, thinkingOff, thinks, returnsReasoning, limitField, temperature, mostOutputTokens };
}

function usesTools({ tools = [], turns = [] }: ModelCall): boolean {
  return tools.length > 0 || turns.some(({ calls }) => calls.length > 0);
}

/** The call as this dialect can carry it. */
export function wordCall(dialect: Dialect, call: ModelCall): ModelCall {
  return (dialect.tools === 'prompted' || call.promptsTools) && usesTools(call) ? promptTools(call) : call;
}

export function requestBody(dialect: Dialect, model: string, call: ModelCall, maxTokens: number): object {
  return {
    model,
    messages: chatMessages(call, dialect.returnsReasoning),
    ...toolFields(call.tools),
    ...dialect.thinkingOff,
    [dialect.limitField]: maxTokens,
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
  sent: ModelCall,
  { cause, status, said }: Failure,
): Dialect | null {
  const badRequest = cause === 'bad_request';
  const unsupported = /unsupported|not (?:\w+ )?support|--jinja|不支持/i.test(said);
  // Some servers refuse a field with a 500, and some routers with a 404 or inside a 200.
  if (!badRequest && !unsupported && !(cause === 'server' && (status === 500 || status === 501))) return null;
  if (badRequest && !dialect.returnsReasoning && /reasoning_content.*(?:passed back|missing)/i.test(said)) {
    return { ...dialect, returnsReasoning: true };
  }
  const aboutTools = /tool|function|jinja|工具/i.test(said) && (badRequest || unsupported);
  if (dialect.tools === 'native' && usesTools(sent) && aboutTools) return { ...dialect, tools: 'prompted' };
  if (badRequest && dialect.thinkingOff && /thinking|reasoning|chat_template_kwargs|思考/i.test(said)) {
    return { ...dialect, thinkingOff: null };
  }
  if (dialect.limitField === 'max_tokens' && unsupported && /max_tokens/.test(said)) {
    return { ...dialect, limitField: 'max_completion_tokens' };
  }
  if (dialect.temperature !== null && /temperature/i.test(said)) return { ...dialect, temperature: null };
  if (!sent.schema || !dialect.json) return null;
  // Servers that may lack JSON modes do not all say which field they refused.
  const suspect = /response_format|json|schema|grammar/i.test(said) || (badRequest && endpoint.json === 'json_schema');
  return suspect ? { ...dialect, json: dialect.json === 'json_schema' ? 'json_object' : null } : null;
}
