import { spellCounter } from '../../list-marker';
import type { Marker } from '../../tree';

/** Each finds the last number in a label, since `2.1` counts in its last place. */
const numerals: [Marker['counter'], RegExp][] = [
  ['decimal', /\d+(?=\D*$)/],
  ['chinese', /[〇零一二三四五六七八九十百千]+(?=[^〇零一二三四五六七八九十百千]*$)/],
  ['lowerRoman', /[ivxlcdm]+(?=[^a-z]*$)/],
  ['upperRoman', /[IVXLCDM]+(?=[^A-Z]*$)/],
  ['lowerLetter', /[a-z]+(?=[^a-z]*$)/],
  ['upperLetter', /[A-Z]+(?=[^A-Z]*$)/],
];

function numberOf(numeral: string, counter: Marker['counter']): number {
  if (counter === 'decimal') return Number(numeral);
  for (let number = 1; number < 4000; number++) if (spellCounter(number, counter) === numeral) return number;
  return Number.NaN;
}

/** The way of counting that gives just these labels. Of two, the one that starts lower: `(c)` is third, not hundredth. */
export function countOfLabels(labels: readonly string[]): { marker: Marker; start: number } | undefined {
  const [first = ''] = labels;
  const counts = numerals.flatMap(([counter, pattern]) => {
    const found = pattern.exec(first);
    if (!found) return [];
    const [before, after] = [first.slice(0, found.index), first.slice(found.index + found[0].length)];
    const start = numberOf(found[0], counter);
    const agrees =
      start >= 0 && labels.every((label, at) => label === before + spellCounter(start + at, counter) + after);
    return agrees ? [{ marker: { counter, before, after }, start }] : [];
  });
  return counts[0]?.marker.counter === 'decimal' ? counts[0] : counts.sort((a, b) => a.start - b.start)[0];
}
