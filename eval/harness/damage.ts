import { createHash } from 'node:crypto';

export interface Message {
  content?: string | null;
  tool_calls?: { function: { arguments: string } }[] | null;
}

export interface Choice {
  message: Message;
  finish_reason?: string | null;
}

/** A whole number below the limit, the same for the same words. */
export type Picker = (limit: number) => number;

export function pickerFor(...words: unknown[]): Picker {
  let turn = 0;
  return (limit) =>
    createHash('sha256')
      .update(JSON.stringify([words, turn++]))
      .digest()
      .readUInt32BE() % limit;
}

const spliced = (text: string, at: number, length: number, put = ''): string =>
  text.slice(0, at) + put + text.slice(at + length);

function changeOne(text: string, pattern: RegExp, pick: Picker, put: (found: string) => string): string | null {
  const found = [...text.matchAll(pattern)];
  const chosen = found[pick(Math.max(1, found.length))];
  return chosen ? spliced(text, chosen.index, chosen[0].length, put(chosen[0])) : null;
}

function asJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Each way to take one part out: an item of a list, a paragraph, or else a sentence. */
function withoutPart(value: unknown): unknown[] {
  if (typeof value === 'string') {
    const parts = value.split(value.trim().includes('\n') ? /(?<=\n)(?!\n)/ : /(?<=[.!?] |[。！？])(?=.)/);
    return parts.length > 1 ? parts.map((_, at) => parts.toSpliced(at, 1).join('')) : [];
  }
  if (Array.isArray(value))
    return value.flatMap((item, at) => [
      value.toSpliced(at, 1),
      ...withoutPart(item).map((less) => value.with(at, less)),
    ]);
  return Object.entries(value instanceof Object ? value : {}).flatMap(([key, item]) =>
    withoutPart(item).map((less) => ({ ...(value as object), [key]: less })),
  );
}

/** Each gives null for a text that it does not apply to. */
const ways: Record<string, (text: string, pick: Picker) => string | null> = {
  'cut off': (text, pick) => text.slice(0, Math.floor((text.length * (30 + pick(50))) / 100)),
  'broken JSON': (text, pick) =>
    asJson(text) === undefined ? null : changeOne(text, /(?<!\\)"|[:[{]/g, pick, () => ''),
  // Not one that is part of a name, as in q1 or table2.
  'a digit changed': (text, pick) =>
    changeOne(text, /(?<![a-mo-z_]\d*)\d/gi, pick, (digit) => String(1 + ((Number(digit) + pick(8)) % 9))),
  'a part dropped'(text, pick) {
    const lesser = withoutPart(asJson(text) ?? text);
    const chosen = lesser[pick(Math.max(1, lesser.length))];
    return chosen === undefined ? null : typeof chosen === 'string' ? chosen : JSON.stringify(chosen);
  },
};

/** Damages the reply's text, or its last call's arguments, in one of the ways that apply to it, and names that. */
export function damage(choice: Choice, pick: Picker): string {
  const last = choice.message.tool_calls?.at(-1)?.function;
  const text = last?.arguments ?? choice.message.content ?? '';
  const possible = Object.entries(ways).flatMap(([name, way]) => {
    const damaged = way(text, pick);
    return damaged === null ? [] : { name, damaged };
  });
  const chosen = possible[pick(possible.length + 1)];
  if (!chosen) return '429';
  if (last) last.arguments = chosen.damaged;
  else choice.message.content = chosen.damaged;
  if (chosen.name === 'cut off') choice.finish_reason = 'length';
  return chosen.name;
}
