import { sum } from '@/lib/core/sum';
import { capitalise, fold, keywordsOf } from '@/lib/core/text';
import { isQuoted } from '../request/ask-requirements';
import { type Estimate, pieceOf, share } from './lay-out';
import type { Effort } from './read-terms';
import type { Terms } from './terms';

export interface Draft {
  id: number;
  title: string;
  hours: number;
  needs: number[];
  hours_quote: string | null;
  phase: number;
}

/** A day of work is the longest working day, and a week all the working days in one. */
export function minutesOf({ amount }: Effort, { minutes }: Terms): number {
  if (typeof amount === 'number') return amount;
  const each = { day: Math.max(...minutes), week: sum(minutes), month: (sum(minutes) * 30) / 7 };
  return Math.round((amount.count * each[amount.unit]) / 5) * 5;
}

/** A quote of a table's row may part its cells in any way. */
const wordsOf = (text: string): string => text.replace(/[^\p{L}\p{N}.]+/gu, ' ');

function likeness(text: string, { label }: Effort): number {
  const wanted = keywordsOf(label);
  const present = keywordsOf(text);
  return (
    wanted.filter((word) => present.includes(word) || fold(text).includes(word.length > 1 ? word : '\n')).length /
    (wanted.length || 1)
  );
}

/**
 * Gives each task its minutes. Hours in the request are shared out exactly among the tasks that they are for, and
 * become a task of their own if the model left them out. Hours in the material count where a task quotes them.
 */
export function fixHours(
  drafts: readonly Draft[],
  given: { phases: readonly string[]; efforts: readonly Effort[]; material: string; terms: Terms },
): (Draft & Estimate)[] {
  const { phases, material, terms } = given;
  const efforts = given.efforts.filter((effort) => minutesOf(effort, terms) > 0);
  const named = efforts.filter(({ label }) => label !== '');
  const effortOf = ({ title, phase, hours_quote }: Draft): Effort | undefined =>
    named.find((effort) => hours_quote && fold(hours_quote) === fold(effort.quote)) ??
    [title, phases[phase] ?? ''].flatMap((text) => named.filter((effort) => likeness(text, effort) > 0.5))[0];
  const source = wordsOf(material);
  const tasks = drafts.map((draft) => {
    const { hours, hours_quote } = draft;
    const isFixed =
      hours_quote !== null &&
      isQuoted(wordsOf(hours_quote), source) &&
      (hours_quote.match(/\d+(?:\.\d+)?/g) ?? []).map(Number).includes(hours);
    const minutes = Math.round(Math.min(2000, hours > 0 ? hours : 1) * 60) || 1;
    return { ...draft, minutes, isFixed, effort: effortOf(draft) };
  });

  function allot(total: number, among: typeof tasks): void {
    const shares = share(
      total,
      among.map(({ minutes }) => minutes),
      pieceOf(terms),
    );
    for (const [at, task] of among.entries()) Object.assign(task, { minutes: shares[at], isFixed: true });
  }
  for (const effort of named) {
    if (!tasks.some((task) => task.effort === effort)) {
      const draft = { id: Number.NaN, title: capitalise(effort.label), hours: 1, needs: [], hours_quote: null };
      tasks.push({ ...draft, phase: phases.length - 1, minutes: 60, isFixed: true, effort });
    }
    allot(
      minutesOf(effort, terms),
      tasks.filter((task) => task.effort === effort),
    );
  }
  const total = efforts.find(({ label }) => label === '');
  const left = total ? minutesOf(total, terms) - sum(tasks.map(({ minutes, isFixed }) => (isFixed ? minutes : 0))) : 0;
  if (left > 0)
    allot(
      left,
      tasks.filter(({ isFixed }) => !isFixed),
    );
  return tasks.filter(({ minutes }) => minutes > 0);
}
