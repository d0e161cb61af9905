import { isRecord } from '@/lib/core/is-record';
import { lettersOf } from '@/lib/core/text';

/** Whether so many letters added, dropped, changed or swapped turn one word into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  const skip = (ofA: number, ofB: number): boolean => isWithin(slips - 1, a.slice(ofA), b.slice(ofB));
  return slips > 0 && (skip(1, 0) || skip(0, 1) || skip(1, 1) || (a[0] === b[1] && a[1] === b[0] && skip(2, 2)));
}

function meantBy(key: string, value: unknown, known: readonly string[]): string | undefined {
  if (/^mcp[\w-]*$/i.test(key)) return 'mcp_servers';
  if (!isRecord(value)) return undefined;
  const typed = lettersOf(key);
  if (/^permissions?$/.test(typed)) return 'tool_permissions';
  return known.find((name) => name[0] === typed[0] && isWithin(name.length > 6 ? 2 : 1, typed, lettersOf(name)));
}

/** Only a near miss counts, since the config.yaml where Octavo is started may be another program's. */
export function misspeltKey(content: unknown, known: readonly string[]): { key: string; meant: string } | undefined {
  for (const [key, value] of Object.entries(isRecord(content) ? content : {})) {
    const meant = known.includes(key) ? undefined : meantBy(key, value, known);
    if (meant) return { key, meant };
  }
  return undefined;
}
