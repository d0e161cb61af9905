import { spellCount } from '@/lib/tables/read/spell-numerals';
import type { List, Marker } from './tree';

const romanPlaces = ['ivx', 'xlc', 'cdm', 'm'];
const romanDigits = ['', '0', '00', '000', '01', '1', '10', '100', '1000', '02'];

function roman(number: number): string {
  const digits = [...String(number)].reverse();
  return digits
    .map((digit, place) =>
      (romanDigits[Number(digit)] ?? '').replace(/\d/g, (at) => romanPlaces[place]?.[Number(at)] ?? ''),
    )
    .reverse()
    .join('');
}

/** As Word counts: after z comes aa, then bb. */
function letters(number: number): string {
  return String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
}

export function spellCounter(number: number, counter: Marker['counter']): string {
  if (counter === 'decimal' || number < 1 || number > 3999) return String(number);
  if (counter === 'chinese') return spellCount(String(number), 'plain');
  const lower = counter.endsWith('Roman') ? roman(number) : letters(number);
  return counter.startsWith('upper') ? lower.toUpperCase() : lower;
}

export function markerOf(list: List, depth: number): Marker {
  return list.marker ?? { counter: 'decimal', before: depth === 0 ? '' : '(', after: depth === 0 ? '.' : ')' };
}

/** What stands before the item at `index` of an ordered list. */
export function itemLabel(list: List, index: number, depth: number): string {
  const { counter, before, after } = markerOf(list, depth);
  return before + spellCounter((list.start ?? 1) + index, counter) + after;
}
