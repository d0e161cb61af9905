import { sum } from '@/lib/core/sum';
import { addDays, daysIn } from './days';
import { longestDays, minutesIn, minutesOn, type Terms } from './terms';

export interface Estimate {
  minutes: number;
  /** The user gave it, so it is never scaled. */
  isFixed: boolean;
}

/** Time on one task on one day. */
export interface Session {
  day: string;
  task: number;
  minutes: number;
}

export interface Shortfall {
  minutes: number;
  /** What would make it fit: this many minutes on every working day, or this last day. Null where none would. */
  daily: number | null;
  lastDay: string | null;
}

export interface Layout {
  /** As given, but for an assumed length or assumed hours that had to grow. */
  terms: Terms;
  /** For each task, after scaling. */
  minutes: number[];
  sessions: Session[];
  shortfall: Shortfall | null;
}

/** How far a model's estimates may be bent before they mean nothing. */
const scale = { least: 0.5, most: 3 };
const longestDay = { assumed: 8 * 60, advised: 16 * 60 };

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** The smallest piece of work: half an hour, or less where the days do not divide into those. */
export function pieceOf({ minutes }: Terms): number {
  return Math.max(5, minutes.reduce(commonFactor, 30));
}

/** Shares out exactly `total` by weight, in whole grains as far as it can, and to each some if there is enough. */
export function share(total: number, weights: readonly number[], grain: number): number[] {
  const size = [grain, 5, 1].find((each) => each * weights.length <= total) ?? 1;
  const grains = Math.floor(total / size);
  const ideal = weights.map((weight) => (grains * weight) / sum(weights));
  const counts = ideal.map((each) => Math.max(1, Math.floor(each)));
  for (let spare = grains - sum(counts); spare !== 0 && counts.length > 0; spare -= Math.sign(spare)) {
    const wants = counts.map((count, at) =>
      spare < 0 && count <= Number(grains >= counts.length) ? -Infinity : ((ideal[at] ?? 0) - count) * Math.sign(spare),
    );
    const at = wants.indexOf(Math.max(...wants));
    counts[at] = (counts[at] ?? 0) + Math.sign(spare);
  }
  return counts.map((count, at) => count * size + (at === counts.length - 1 ? total % size : 0));
}

function scaleEstimates(tasks: readonly Estimate[], terms: Terms): number[] {
  const piece = pieceOf(terms);
  const guesses = tasks.filter(({ isFixed }) => !isFixed).map(({ minutes }) => minutes);
  const room = minutesIn(terms, terms) - sum(tasks.map(({ minutes, isFixed }) => (isFixed ? minutes : 0)));
  // With no timeframe there is no time to use up: the work takes as long as it takes.
  const isOpenEnded = terms.assumed.includes('length');
  const least = isOpenEnded ? 1 : scale.least;
  // Nor does work grow to fill hours that nobody offered.
  const most = isOpenEnded || terms.assumed.includes('hours') ? 1 : scale.most;
  const inPieces = (minutes: number): number => Math.max(guesses.length, Math.ceil(minutes / piece)) * piece;
  // Work that cannot be squeezed in is shown at its full size.
  const isHopeless = inPieces(sum(guesses) * least) > room;
  const total = isHopeless ? inPieces(sum(guesses)) : Math.min(room, inPieces(sum(guesses) * most));
  // Long tasks are counted in whole days or hours, so that few days are split between two of them.
  const lengths = new Set(terms.minutes.filter(Boolean));
  const grains = [...(lengths.size === 1 ? lengths : []), 60].filter(
    (grain) => grain % piece === 0 && total % grain === 0,
  );
  const grain = grains.find((each) => total >= 2.5 * each * guesses.length) ?? piece;
  const shares =
    total === sum(guesses) && guesses.every((each) => each % piece === 0) ? guesses : share(total, guesses, grain);
  return tasks.map(({ minutes, isFixed }) => (isFixed ? minutes : (shares.shift() ?? 0)));
}

function shortfallOf(needed: number, terms: Terms): Shortfall | null {
  const minutes = needed - minutesIn(terms, terms);
  if (minutes <= 0) return null;
  const days = daysIn(terms).filter((day) => minutesOn(day, terms) > 0).length;
  const daily = Math.ceil(needed / days / pieceOf(terms)) * pieceOf(terms);
  let left = minutes;
  const later = daysIn({ from: addDays(terms.to, 1), to: addDays(terms.from, longestDays - 1) });
  const lastDay = later.find((day) => {
    left -= minutesOn(day, terms);
    return left <= 0;
  });
  return { minutes, daily: daily <= longestDay.advised ? daily : null, lastDay: lastDay ?? null };
}

/** What was only assumed gives way before the work is said not to fit. */
function stretch(terms: Terms, needed: number): Terms {
  const { daily, lastDay } = shortfallOf(needed, terms) ?? {};
  if (lastDay && terms.assumed.includes('length')) return { ...terms, to: lastDay };
  if (!daily || daily > longestDay.assumed || !terms.assumed.includes('hours')) return terms;
  return { ...terms, minutes: terms.minutes.map((minutes) => minutes && daily) };
}

/** The minutes to fill on each day. Light work is spread to the end, in sittings of an hour where the days allow. */
function paceOf(terms: Terms, needed: number, isSpread: boolean): { day: string; room: number }[] {
  const rate = isSpread ? Math.min(1, needed / minutesIn(terms, terms)) : 1;
  let owed = 0;
  return daysIn(terms).map((day) => {
    const most = minutesOn(day, terms);
    owed += most * rate;
    const room = Math.min(most, Math.max(0, Math.ceil(owed / 60 - 1e-9) * 60));
    owed -= room;
    return { day, room };
  });
}

/** Lays tasks on days, one after another in the order given. What finds no room is the shortfall. */
export function layOut(tasks: readonly Estimate[], given: Terms): Layout {
  const minutes = scaleEstimates(tasks, given);
  const terms = stretch(given, sum(minutes));
  const isOpenEnded = terms.assumed.includes('length');
  const isSpread = !isOpenEnded && (terms.assumed.includes('hours') || tasks.some(({ isFixed }) => !isFixed));
  const days = paceOf(terms, sum(minutes), isSpread);
  const sessions: Session[] = [];
  for (const [task, whole] of minutes.entries()) {
    let left = whole;
    for (const slot of days) {
      const taken = Math.min(left, slot.room);
      if (taken === 0) continue;
      sessions.push({ day: slot.day, task, minutes: taken });
      slot.room -= taken;
      left -= taken;
    }
  }
  const shortfall = shortfallOf(sum(minutes), terms);
  const to = (isOpenEnded && !shortfall && sessions.at(-1)?.day) || terms.to;
  return { terms: { ...terms, to }, minutes, sessions, shortfall };
}
