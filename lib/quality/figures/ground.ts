import type { Phrase } from '@/lib/core/language';
import { scaleOf } from '@/lib/core/number-words';
import { anyPhrase } from '@/lib/core/text';
import type { Fact } from '@/lib/tables/fact';
import type { Expectations } from '../check';
import { type DateMention, findDates, isKnownDate } from './find-dates';
import { type Figure, findFigures } from './find-figures';
import { isProposed, recursYearly } from './is-proposed';
import { keepView } from './keep-view';
import { type Basis, likeliest } from './link';
import { directionOf, misuseFinder } from './misuse';
import { rework } from './rework';
import { currenciesDeclared, shareUnit } from './senses';
import { namesOtherRow, placesOf } from './source-rows';

/** `mayBeChance`: the figure may only happen to equal the one that it seems to misuse. */
export interface Misuse {
  misuse: Phrase;
  mayBeChance?: boolean;
}
export type Outcome = 'grounded' | 'proposed' | 'ungrounded' | Misuse;

interface Judged {
  text: string;
  outcome: Outcome;
  basis?: Basis;
}

type Directed = Figure & {
  direction: number;
  /** A percentage that a heading or label says is in points. */
  mayBePoints?: boolean;
};

function mentionsIn(
  original: string,
  declared: readonly string[],
  isUsers = false,
): { dates: DateMention[]; figures: Directed[] } {
  const text = original.normalize('NFKC');
  const { dates, rest } = findDates(text, isUsers);
  return {
    dates,
    figures: findFigures(rest, isUsers, declared).map((figure) => ({
      ...figure,
      direction: directionOf(figure, text),
    })),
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

const namesPoints = /percentage.points?|% ?points?|\bp\.?p\b|百分点/i;

/** Points are never a percentage. But a source's "2%" may be loosely put for points, unless something rose or fell by it. */
function mixesPoints(figure: Directed, given: Directed): boolean {
  if (figure.mayBePoints) return false;
  return given.isPoints ? !figure.isPoints : Boolean(figure.isPoints) && given.direction !== 0;
}

/** Twelve months is not twelve years, dollars are not euros, and a fall is not a rise. */
function matchesGiven(figure: Directed, given: Directed, isInTable = false): boolean {
  return (
    (figure.kind === 'percent') === (given.kind === 'percent') &&
    // The "three" of "three parts" says nothing of three days, but a cell's unit is in its heading.
    (shareUnit(figure, given) || figure.unit === '' || (given.unit === '' && (given.value > 10 || isInTable))) &&
    !mixesPoints(figure, given) &&
    figure.direction * given.direction >= 0 &&
    Math.abs(figure.value - given.value) <= figure.tolerance
  );
}

/** 1.5 in every hundred. */
const asPercent = (figure: Figure): Figure => ({
  ...figure,
  kind: 'percent',
  value: figure.value / 100,
  tolerance: figure.tolerance / 100,
});

const digitGroups = /(?<![\w.,-])\(?\d{2,}(?:\)?[ -]\(?\d{2,})+(?![\w%]|[.,]\d)/g;
/** "The first three months" points at some of a sheet's rows. */
const spanOfData = /(?:\b(?:first|final|these|those|all|over the) |连续|这)$/i;
const namesScale = /[千万亿]|thousand|million|billion|000/i;

const requestSays = ({ text }: Figure): Misuse => ({
  misuse: { en: `the request says ${text}`, zh: `请求中写的是 ${text}` },
});

/** Builds the test that each sentence of a file is put to, in order. `whole` is all of the file's text. */
export function grounder(
  { request, sources, labels, facts, generalKnowledge, onlyReports }: Expectations,
  whole: string,
): (sentence: string, setting: string, line?: number) => Judged[] {
  const material = sources.join('\n\n').normalize('NFKC');
  const theirs = currenciesDeclared(`${request}\n${material}`);
  const ours = currenciesDeclared(whole);
  const asked = mentionsIn(request, theirs, true);
  const sourced = mentionsIn(material, theirs, true);
  const places = placesOf(material, sourced.figures);
  const longNumbers = new Set(`${request}\n${material}`.match(/\d{7,}/g));
  const given = [asked, sourced, mentionsIn([...new Set(labels)].join(' |\n| '), theirs)];
  const known = given.flatMap(({ dates }) => dates);
  const numbers = given.flatMap(({ figures }) => figures);
  const years = new Set([...known.flatMap(({ year }) => year ?? []), ...numbers.map(({ value }) => value)]);
  const findMisuse = misuseFinder(facts);
  const written = mentionsIn(whole, ours, true).figures;
  const wording = request.normalize('NFKC');
  const stated = mentionsIn(request, theirs).figures;
  const dropped = stated.filter((figure) => !written.some((other) => matchesGiven(other, figure)));

  const viewer = keepView(facts, stated);
  const factsFor = (figure: Figure): Fact[] =>
    facts.filter(
      (fact) => matchesFact(figure, fact) && !(fact.needsName && fact.subject && !viewer.isAbout(fact.subject.name)),
    );

  /** A bare number of the request belongs to the table row that it follows the name of, as in "pads 7". */
  function isOfRow({ index }: Figure, sentence: string): boolean {
    const [name = '', ...cells] = sentence.toLowerCase().split(' | ');
    if (name === '' || cells.length === 0) return false;
    const before = wording.slice(Math.max(0, index - 80), index).toLowerCase();
    return new RegExp(`(?:${anyPhrase([name]).source})[\\s:=]*$`).test(before);
  }

  /** The request's number for this row, where the row lacks it and holds another row's. */
  function swappedFor(figure: Directed, sentence: string): Figure | undefined {
    const own = stated.filter((other) => isOfRow(other, sentence));
    const held = own.length > 0 ? mentionsIn(sentence, ours, true).figures : [];
    if (own.length === 0 || own.some((other) => held.some((each) => matchesGiven(each, other, true)))) return undefined;
    const isOthers = (other: Directed): boolean =>
      matchesGiven(figure, other) && whole.split('\n').some((row) => isOfRow(other, row));
    return stated.some(isOthers) ? own[0] : undefined;
  }

  function judgeFigure(figure: Directed, sentence: string, setting: string): Outcome {
    const swapped = swappedFor(figure, sentence);
    if (swapped) return { ...requestSays(swapped), mayBeChance: true };
    const bareYear = figure.kind === 'number' && /^(?:19|20)\d\d$/.test(figure.text) && years.has(figure.value);
    const equals = numbers.filter((other) => matchesGiven(figure, other, places.has(other)));
    // The 120 in a column of 万元 is not 120元.
    const lostScale =
      figure.kind === 'money' &&
      !namesScale.test(setting) &&
      facts.some(({ value, scale }) => scale > 1 && value === figure.value);
    const fits = (other: Figure): boolean => {
      const place = places.get(other);
      return !place || !(lostScale || namesOtherRow(place, figure, sentence, setting));
    };
    // Under a header that says 万元, 22 is the request's 22万.
    const scale = figure.scaled ? 1 : scaleOf(/[万亿]|thousand|million/i.exec(setting)?.[0]);
    const isScaled = scale > 1 && numbers.some(({ value }) => Math.abs(value / scale - figure.value) < 1e-9);
    const isSpan = facts.length > 0 && figure.kind === 'time' && spanOfData.test(sentence.slice(0, figure.index));
    if (bareYear || isScaled || isSpan || equals.some(fits)) return 'grounded';
    const matches = factsFor(figure).concat(
      /\bper (?:100|hundred)\b|每百/.test(sentence) ? factsFor(asPercent(figure)) : [],
    );
    const misuse = matches.length > 0 && findMisuse(figure, matches, sentence);
    if (matches.length > 0 && !misuse) return 'grounded';
    // What stands where the user's own figure is missing is a mistake, not a proposal.
    const replaced = dropped.find(
      (other) =>
        other.kind === figure.kind &&
        (other.kind === 'number' ? isOfRow(other, sentence) : other.kind !== 'time' || other.unit === figure.unit),
    );
    if (replaced) return requestSays(replaced);
    // An essay proposes no terms.
    if (
      !generalKnowledge &&
      !onlyReports &&
      isProposed(figure, { sentence, setting, request, hasMaterial: facts.length + sources.length > 0 })
    )
      return 'proposed';
    if (misuse || equals.length === 0) return misuse ? { misuse } : 'ungrounded';
    return {
      mayBeChance: !lostScale,
      misuse: lostScale
        ? { en: 'its column is in a larger unit', zh: '该列的单位更大，请带上原单位' }
        : { en: 'it belongs to another row', zh: '它属于另一行' },
    };
  }

  function basisOf(figure: Directed, sentence: string): Basis {
    const fitting = factsFor(figure).filter((fact) => !findMisuse(figure, [fact], sentence));
    const isAsked = asked.figures.some((other) => matchesGiven(figure, other));
    return likeliest(fitting, sentence) ?? (isAsked ? 'request' : 'material');
  }

  function judgeDate(date: DateMention, sentence: string): Outcome {
    if (isKnownDate(date, known, years)) return 'grounded';
    if (date.text.length === 4 && facts.some(({ value }) => value === date.year)) return 'grounded';
    return date.year === undefined && !onlyReports && recursYearly(sentence) ? 'proposed' : 'ungrounded';
  }

  let sentences = 0;
  return (original, setting, line = sentences++) => {
    // A phone or account number may be set out in groups.
    const sentence = original
      .normalize('NFKC')
      .replace(digitGroups, (groups) =>
        longNumbers.has(groups.replace(/\D/g, '')) ? groups.replace(/\D/g, '') : groups,
      );
    const { dates, figures } = mentionsIn(sentence, ours);
    // The points of another figure in the sentence say nothing of this one.
    const words = figures.reduce((rest, { text }) => rest.replace(text, ''), sentence);
    if (namesPoints.test(`${setting} ${words}`)) for (const figure of figures) figure.mayBePoints = true;
    viewer.read(sentence, line);
    const judged = figures.map((figure): Judged & { figure: Directed } => {
      const outcome = judgeFigure(figure, sentence, setting);
      if (outcome !== 'grounded') return { figure, text: figure.text, outcome };
      viewer.know(figure);
      return { figure, text: figure.text, outcome, basis: basisOf(figure, sentence) };
    });
    // An answer has a calculator to hand, and may rest on no sum of its own.
    for (const each of onlyReports ? [] : judged.filter(({ outcome }) => outcome !== 'grounded')) {
      const working = rework(each.figure, sentence, viewer.view());
      if (!working) continue;
      [each.outcome, each.basis] = ['grounded', { working, value: each.figure.value }];
      viewer.know(each.figure, true);
    }
    return [
      ...dates.map((date) => ({ text: date.text, outcome: judgeDate(date, sentence) })),
      ...judged.map(({ figure: _, ...each }) => each),
    ];
  };
}
