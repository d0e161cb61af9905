import type { ModelCall, ModelReply } from '@/lib/models/model';

const mostCharacters = 8000;
const mostItems = 30;
const mostValues = 600;

/** A prompt's instructions stand at its start and its end, so it is the middle that goes. */
export function shorten(text: string, length = mostCharacters): string {
  if (text.length <= length) return text;
  const [head, tail] = [text.slice(0, length / 2), text.slice(-length / 2)];
  return `${head}\n\n[… ${text.length - length} characters …]\n\n${tail}`.toWellFormed();
}

/** Never walks all of a value, which may be a sheet of 100,000 rows or a file's bytes. */
export function describeValue(whole: unknown): string {
  let left = mostValues;
  function sample(value: unknown): unknown {
    if (left-- <= 0) return '…';
    if (typeof value === 'string') return shorten(value, mostCharacters / 2);
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null || value instanceof Date) return value;
    if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
    if (value instanceof Map || value instanceof Set) return `[${value.size} entries]`;
    if (Array.isArray(value)) {
      const rest = value.length > mostItems ? [`… ${value.length - mostItems} more`] : [];
      return [...value.slice(0, mostItems).map(sample), ...rest];
    }
    const entries = Object.entries(value).slice(0, mostItems);
    return Object.fromEntries(entries.map(([key, inner]) => [key, key === 'base64' ? '[bytes]' : sample(inner)]));
  }
  return shorten(JSON.stringify(sample(whole), null, 2) ?? '');
}

/** Of a conversation, only what is new: the trace has its earlier turns. */
export function describeCall({ system, prompt, turns }: ModelCall): string {
  const last = turns?.at(-1);
  const news = last && [...last.calls.map(({ name, result }) => `${name}: ${result}`), last.remark ?? []].flat();
  return shorten((news ?? [system, prompt]).join('\n\n'));
}

export function describeReply({ text, calls }: ModelReply): string {
  const lines = calls.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`);
  return shorten([text, ...lines].filter(Boolean).join('\n\n'));
}
