import type { Phrase } from '@/lib/core/language';
import type { Fact } from '@/lib/tables/fact';
import type { Expectations } from '../check';
import { type DateMention, findDates, isKnownDate } from './find-dates';
import { type Figure, findFigures } from './find-figures';
import { isProposed, recursYearly } from './is-proposed';
import { directionOf, misuseFinder } from './misuse';

export type Outcome = 'grounded' | 'proposed' | 'ungrounded' | { misuse: Phrase };

type Directed = Figure & { direction: number };

function mentionsIn(original: string, isUsers = false): { dates: DateMention[]; figures: Directed[] } {
  const text = original.normalize('NFKC');
  const { dates, rest } = findDates(text, isUsers);
  return {
    dates,
    figures: findFigures(rest, isUsers).map((figure) => ({ ...figure, direction: directionOf(figure, text) })),
  };
}

function matchesFact(figure: Figure, { kind, value, scale }: Fact): boolean {
  if ((figure.kind === 'percent') !== (kind === 'rate' || kind === 'share' || kind === 'change')) return false;
  if (figure.kind === 'money' && kind === 'count') return false;
  // Under a header that says 万元, the bare number is right too.
  const readings = figure.scaled || figure.kind === 'money' ? [value * scale] : [value, value * scale];
  return readings.some(
    (reading) => Math.abs(Math.abs(reading) - figure.value) <= figure.tolerance + figure.value * 1e-14,
  );
}

/** Twelve months is not twelve years, dollars are not euros, and a fall is not a rise. */
function matchesGiven(figure: Directed, given: Directed): boolean {
  return (
    (figure.kind === 'percent') === (given.kind === 'percent') &&
    // The "three" of "three parts" says nothing of three days.
    (figure.unit === given.unit || figure.unit === '' || (given.unit === '' && given.value > 10)) &&
    figure.direction * given.direction >= 0 &&
    Math.abs(figure.value - given.value) <= figure.tolerance
  );
}

/** Builds the test that each sentence of a file is put to. `whole` is all of the file's text. */
export function grounder(
  { request, sources, labels, facts, generalKnowledge }: Expectations,
  whole: string,
): (sentence: string, setting: string) => { text: string; outcome: Outcome }[] {
  const asked = mentionsIn(request, true);
  const given = [asked, mentionsIn(sources.join('\n'), true), mentionsIn([...new Set(labels)].join(' |\n| '))];
  const known = given.flatMap(({ dates }) => dates);
  const numbers = given.flatMap(({ figures }) => figures);
  const years = new Set([...known.flatMap(({ year }) => year ?? []), ...numbers.map(({ value }) => value)]);
  const findMisuse = misuseFinder(facts);
  const written = mentionsIn(whole, true).figures;
  const dropped = mentionsIn(request).figures.filter(
    (figure) => figure.kind !== 'number' && !written.some((other) => matchesGiven(other, figure)),
  );

  function judgeFigure(figure: Directed, sentence: string, setting: string): Outcome {
    const bareYear = figure.kind === 'number' && /^(?:19|20)\d\d$/.test(figure.text) && years.has(figure.value);
    if (bareYear || numbers.some((other) => matchesGiven(figure, other))) return 'grounded';
    const matches = facts.filter((fact) => matchesFact(figure, fact));
    const misuse = matches.length > 0 && findMisuse(figure, matches, sentence);
    if (matches.length > 0 && !misuse) return 'grounded';
    // What stands where the user's own figure is missing is a mistake, not a proposal.
    const replaced = dropped.find(
      ({ kind, unit }) => kind === figure.kind && (kind !== 'time' || unit === figure.unit),
    );
    if (replaced) return { misuse: { en: `the request says ${replaced.text}`, zh: `请求中写的是 ${replaced.text}` } };
    // An essay proposes no terms.
    if (!generalKnowledge && isProposed(figure, { sentence, setting, hasMaterial: facts.length + sources.length > 0 }))
      return 'proposed';
    return misuse ? { misuse } : 'ungrounded';
  }

  function judgeDate(date: DateMention, sentence: string): Outcome {
    if (isKnownDate(date, known, years)) return 'grounded';
    if (date.text.length === 4 && facts.some(({ value }) => value === date.year)) return 'grounded';
    return date.year === undefined && recursYearly(sentence) ? 'proposed' : 'ungrounded';
  }

  return (original, setting) => {
    const sentence = original.normalize('NFKC');
    const { dates, figures } = mentionsIn(sentence);
    return [
      ...dates.map((date) => ({ text: date.text, outcome: judgeDate(date, sentence) })),
      ...figures.map((figure) => ({ text: figure.text, outcome: judgeFigure(figure, sentence, setting) })),
    ];
  };
}
