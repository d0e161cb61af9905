import { isRecord } from '@/lib/core/is-record';
import { readWholeObject } from './extract-json';
import type { ModelCall, ToolCall } from './model';

/** A call as the model gave it. Its arguments are usually JSON in a string. */
export interface GivenCall {
  name: string;
  arguments?: unknown;
}

/** In a reply that was cut off, the last call may lack more than it seems to, so it is never mended. */
export function readCalls(given: readonly GivenCall[], cutOff: boolean, { onEvent }: ModelCall): ToolCall[] {
  return given.map(({ name, arguments: value }, index) => {
    if (cutOff && index === given.length - 1) return { name, arguments: {}, fault: 'cut' };
    if (typeof value !== 'string') {
      return isRecord(value) || value == null ? { name, arguments: value ?? {} } : faulty(name, 'malformed');
    }
    const found = readWholeObject(unquote(value).trim() || '{}');
    if ('fault' in found) return faulty(name, found.fault);
    if (!found.closed) onEvent?.(mended(name));
    return { name, arguments: found.value };
  });
}

/**
 * The calls in a reply that is nothing but calls, which a server passed on as text. One that is quoted among other
 * words is no call: it may come from a file.
 */
export function readWrittenCalls(text: string, cutOff: boolean, call: ModelCall): ToolCall[] {
  if (/^<tool_call>/.test(text) && !/<\/tool_call>(?!\s*(?:<tool_call>|$))/.test(text)) {
    const blocks = text
      .split(/<\/tool_call>\s*<tool_call>/)
      .map((block) => block.replace(/^<tool_call>|<\/tool_call>$/g, ''));
    return blocks.flatMap((block, index) => readWrittenCall(block, cutOff && index === blocks.length - 1, call));
  }
  const name = /^(?:```\w*\s*)?\{/.test(text) && !/```\s*[^\s`][^`"]*$/.test(text.slice(3)) ? nameIn(text) : undefined;
  return call.tools?.some((tool) => tool.name === name) ? readWrittenCall(text, cutOff, call) : [];
}

function readWrittenCall(text: string, cutOff: boolean, call: ModelCall): ToolCall[] {
  const found = readWholeObject(text);
  if ('fault' in found) {
    const name = nameIn(text);
    return name ? [faulty(name, cutOff ? 'cut' : found.fault)] : [];
  }
  const given = toGivenCall(found.value);
  if (!given) return [];
  if (!found.closed && !cutOff) call.onEvent?.(mended(given.name));
  return readCalls([given], cutOff, call);
}

/** Models spell a call's two fields in several ways, and some put the arguments beside the name. */
export function toGivenCall(value: unknown): GivenCall | null {
  if (!isRecord(value)) return null;
  if (isRecord(value.function)) return toGivenCall(value.function);
  const key = typeof value.tool === 'string' ? 'tool' : 'name';
  const { [key]: name, ...rest } = value;
  if (typeof name !== 'string') return null;
  const holder = ['arguments', 'parameters', 'args'].find((field) => field in rest);
  return { name, arguments: holder ? rest[holder] : rest };
}

/** The tool's name in a call that cannot be parsed. */
export function nameIn(text: string): string | undefined {
  return /(?:"(?:name|tool)"\s*:\s*"|<function=)([\w.-]+)[">]/.exec(text)?.[1];
}

export function faulty(name: string, fault: 'missing' | 'cut' | 'malformed'): ToolCall {
  return { name, arguments: {}, fault: fault === 'cut' ? 'cut' : 'malformed' };
}

export function mended(name: string) {
  return { kind: 'mended', detail: `Added the closing brackets that the call of ${name} lacked.` } as const;
}

/** Some servers encode the arguments twice. */
function unquote(text: string): string {
  try {
    return text.startsWith('"') ? String(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}
