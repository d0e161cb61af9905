import type { Phrase } from '@/lib/core/language';
import type { Loss } from './reader';

export interface LossKind {
  isContent: boolean;
  /** `places` are the distinct ones given to `add`, in order, such as slide numbers. */
  message: (count: number, places: string[]) => Phrase;
}

export interface LossCounter<Code extends string> {
  add: (code: Code, place?: string | number, count?: number) => void;
  list: () => Loss[];
}

/** Tallies what a reader drops or flattens, into one loss of each kind that occurred. */
export function countLosses<Code extends string>(kinds: Record<Code, LossKind>): LossCounter<Code> {
  const tallies = new Map<Code, { count: number; places: Set<string> }>();
  return {
    add: (code, place, count = 1) => {
      if (count === 0) return;
      const tally = tallies.get(code) ?? { count: 0, places: new Set() };
      tally.count += count;
      if (place !== undefined) tally.places.add(String(place));
      tallies.set(code, tally);
    },
    list: () =>
      [...tallies].map(([code, { count, places }]) => ({
        code,
        message: kinds[code].message(count, [...places]),
        isContent: kinds[code].isContent,
      })),
  };
}

/** `1 comment was`, `2 comments were`: the subject of an English sentence, with its verb. */
export function countedWere(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? `1 ${one} was` : `${count.toLocaleString('en-US')} ${many} were`;
}

/** The first few places, as in `2, 5, 7, …`. */
export function somePlaces(places: readonly string[], most = 8): Phrase {
  const shown = places.length > most ? [...places.slice(0, most), '…'] : places;
  return { zh: shown.join('、'), en: shown.join(', ') };
}
