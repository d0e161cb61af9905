import { isRecord } from '@/lib/core/is-record';
import { readWholeObject } from './extract-json';
import { alternativesOf, type JsonSchema } from './json-schema';
import type { ModelCall, ModelReply, ToolCall, ToolSpec, Turn } from './model';
import { faulty, mended, nameIn, readCalls, readWrittenCalls, toGivenCall } from './read-calls';
import type { Completion } from './read-completion';

/** Stops a small model from repeating a call until it runs out of room. */
const mostCalls = 4;

/** The same call for a model that has no tool calling: the tools are in the prompt, and each reply is one object. */
export function promptTools({ tools = [], turns = [], ...call }: ModelCall): ModelCall {
  const worded = { ...call, turns: turns.map(turnAsText) };
  if (call.schema) return worded;
  const listed = tools.map(
    ({ name, description, parameters: { $schema: _, ...schema } }) =>
      `- ${name}: ${description}\n  Arguments: ${JSON.stringify(schema)}`,
  );
  const lines = [
    ...(tools.length > 0 ? ['You have these tools:', ...listed, ''] : []),
    'Reply with one json object and nothing else.',
    ...(tools.length > 0
      ? ['To use a tool: {"calls":[{"name":"TOOL","arguments":{...}}],"text":""}. You are then given its result.']
      : []),
    'When the work is done, give your last message: {"calls":[],"text":"..."}',
  ];
  return { ...worded, system: `${call.system}\n\n${lines.join('\n')}`.trim(), schema: { ...replySchema(tools) } };
}

function turnAsText({ text, reasoning, calls, remark }: Turn): Turn {
  const results = calls.map(({ name, result }) => `<result tool="${name}">\n${result}\n</result>`);
  return {
    text: JSON.stringify({ calls: calls.map((made) => ({ name: made.name, arguments: made.arguments })), text }),
    reasoning,
    calls: [],
    remark: [...results, remark].filter(Boolean).join('\n\n'),
  };
}

function replySchema(tools: readonly ToolSpec[]): JsonSchema {
  const anyOf = tools.map(({ name, parameters }) =>
    objectOf({ name: { type: 'string', enum: [name] }, arguments: enforceable({ ...parameters, type: 'object' }) }),
  );
  const calls = { type: 'array', items: { anyOf }, maxItems: mostCalls };
  return objectOf({ ...(tools.length > 0 && { calls }), text: { type: 'string' } });
}

function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

/**
 * The part of a tool's schema that a grammar can hold. A grammar makes the model write every field, so an optional
 * one may be null. It also ends a value at its bound, so each bound is one wider than the tool's: a value that was
 * ended there is then refused by the tool, and does not pass as whole.
 */
function enforceable(schema: JsonSchema): JsonSchema {
  const alternatives = alternativesOf(schema);
  if (alternatives[0] !== schema) return { anyOf: alternatives.map(enforceable) };
  if ('const' in schema || schema.enum) return { type: schema.type, enum: schema.enum ?? [schema.const] };
  const { type, properties, required, items, maxItems, maxLength } = schema;
  switch (type) {
    case 'object': {
      if (!properties) return { type, additionalProperties: true };
      const fields = Object.entries(properties).map(([key, field]) => {
        const held = enforceable(isRecord(field) ? field : {});
        return [key, required?.includes(key) ? held : { anyOf: [held, { type: 'null' }] }];
      });
      return objectOf(Object.fromEntries(fields));
    }
    case 'array':
      return { type, items: enforceable(isRecord(items) ? items : {}), maxItems: maxItems && maxItems + 1 };
    case 'string':
      return { type, maxLength: maxLength && maxLength + 1 };
    case undefined: {
      const anything = ['string', 'number', 'boolean', 'null', 'array'].map((each) => ({ type: each }));
      return { anyOf: [...anything, { type: 'object', additionalProperties: true }] };
    }
    default:
      return { type };
  }
}

/** Reads the reply to `promptTools`. Where no grammar held it, it may be a call in another form, or plain words. */
export function readPromptedReply(
  { text, cutOff }: Completion,
  call: ModelCall,
): Pick<ModelReply, 'text' | 'calls' | 'cutOff'> {
  // A model that is free to may say a few words first.
  const lead = /^(?:(?:```\w*\s*)?(?=\{\s*"text"\s*:)|[^{]*(?=\{\s*"calls"\s*:))/.exec(text);
  const start = lead?.[0].length ?? -1;
  const written = readWrittenCalls(text, cutOff, call);
  if (start < 0 || (written.length > 0 && !/"calls"\s*:/.test(text))) {
    return { text: written.length > 0 ? '' : text, calls: written, cutOff };
  }
  const found = readWholeObject(text.slice(start));
  if ('fault' in found) {
    const name = nameIn(text.slice(start));
    if (name) return { text: '', calls: [faulty(name, cutOff ? 'cut' : found.fault)], cutOff };
    return { text: /"text"\s*:\s*"([\s\S]*)/.exec(text)?.[1] ?? '', calls: [], cutOff: true };
  }
  const given = [found.value.calls].flat().flatMap((each) => toGivenCall(each) ?? []);
  const last = given.at(-1);
  if (last && !found.closed && !cutOff) call.onEvent?.(mended(last.name));
  const calls = readCalls(given, cutOff, call).map((made) => withoutLeftOut(made, call));
  return { text: typeof found.value.text === 'string' ? found.value.text : '', calls, cutOff };
}

function withoutLeftOut(made: ToolCall, { tools }: ModelCall): ToolCall {
  const schema = tools?.find(({ name }) => name === made.name)?.parameters ?? {};
  return { ...made, arguments: dropNulls(made.arguments, schema) as ToolCall['arguments'] };
}

/** Takes out the nulls that stand for optional fields. */
function dropNulls(value: unknown, schema: JsonSchema): unknown {
  const {
    items = {},
    properties = {},
    required,
  } = alternativesOf(schema).find((each) => each.items || each.properties) ?? {};
  if (Array.isArray(value)) return value.map((item) => dropNulls(item, items));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(
    ([key, field]) => field !== null || !properties[key] || required?.includes(key),
  );
  return Object.fromEntries(kept.map(([key, field]) => [key, dropNulls(field, properties[key] ?? {})]));
}
