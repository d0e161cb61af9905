import { sum } from '@/lib/core/sum';
import type { Fact } from '@/lib/tables/fact';
import type { Figure } from './find-figures';
import { shareUnit } from './senses';

/** A figure whose source is known. */
export type Known = Pick<Figure, 'text' | 'kind' | 'unit' | 'senses' | 'value'>;

/** The known figures that a reader has in view, nearest first. */
export interface View {
  sentence: readonly Known[];
  /** Before it in its paragraph. */
  paragraph: readonly Known[];
  /** In the few lines above. */
  above: readonly Known[];
  request: readonly Known[];
  /** Each measure's facts for the groups that were just named. */
  named: readonly (readonly Fact[])[];
}

interface Working {
  text: string;
  value: number;
  /** Set for a change, which may be worded as a rise or a fall. */
  isChange?: boolean;
}

/** Further afield there are so many pairs that one would fit by chance, so the sentence must say which sum it is. */
const cues = {
  sum: /\b(?:total\w*|together|combined|in all|altogether|making|between them|both)\b|[合共总]计|一?共|总[额价数]|加起来/i,
  difference:
    /\b(?:remain\w*|other|rest|left|balance|outstanding|short\w*|gap|over|under|above|below)\b|[余差]|尚[有欠]|[高超低]出|剩/i,
  product:
    /\b(?:total\w*|in all|comes? to|making|that is|i\.e|equal\w*|per|each|a (?:year|month|quarter))\b|[合共]计|总[额价]|[即每]|全年/i,
};
const halved = /\bhalf\b|\bof which\b|two (?:equal )?instal|一半|各半|分两[期次]/i;
const conversions: [RegExp, number][] = [
  [/吨.*(?:公斤|千克)|tonne.*\b(?:kg|kilo)|\bper (?:1,?000|thousand)\b|每千(?![克米瓦])/i, 1000],
];
const spans: [RegExp, number][] = [
  [/quarter|季/i, 3],
  [/half|半年/i, 6],
  [/year|annu|年/i, 12],
];

const isPercent = ({ kind }: Known): boolean => kind === 'percent';
const areAlike = (a: Known, b: Known): boolean =>
  a.kind === b.kind ? shareUnit(a, b) : [a.kind, b.kind].sort().join() === 'money,number';
const pairsOf = (near: readonly Known[], far: readonly Known[] = []): [Known, Known][] =>
  near.flatMap((a, at) =>
    [...near.slice(at + 1), ...far].flatMap((b): [Known, Known][] => [
      [a, b],
      [b, a],
    ]),
  );

function differences(pairs: readonly [Known, Known][], figure: Figure): Working[] {
  return pairs.flatMap(([a, b]) =>
    areAlike(a, b) && areAlike(a, figure) && b.value > 0
      ? { text: `${a.text} − ${b.text}`, value: a.value - b.value }
      : [],
  );
}

function products(pairs: readonly [Known, Known][], figure: Figure): Working[] {
  return pairs.flatMap(([a, b]) => {
    if (!areAlike(a, figure) || isPercent(figure) || (a.kind === 'money' && b.kind === 'money') || b.value === 1)
      return [];
    const times = { text: `${a.text} × ${b.text}`, value: a.value * b.value };
    if (!isPercent(b)) return [times, { text: `${a.text} ÷ ${b.text}`, value: a.value / b.value }];
    return [
      times,
      ...[-1, 1].map((sign) => ({
        text: `${a.text} ${sign > 0 ? '+' : '−'} ${b.text}`,
        value: a.value * (1 + sign * b.value),
      })),
    ];
  });
}

function ratios(pairs: readonly [Known, Known][], figure: Figure): Working[] {
  return pairs.flatMap(([a, b]) => {
    if (!isPercent(figure) || isPercent(a) || !areAlike(a, b) || a.value === b.value) return [];
    const text = `${a.text} ÷ ${b.text}`;
    return [
      { text, value: a.value / b.value },
      { text: `${text} − 1`, value: a.value / b.value - 1, isChange: true },
    ];
  });
}

/** A total takes in every like figure of its stretch, so one that leaves a part out is not confirmed. */
function total(stretch: readonly Known[], figure: Figure): Working[] {
  const parts = stretch.filter((each) => each.kind === figure.kind && shareUnit(each, figure));
  return parts.length > 1
    ? [{ text: parts.map(({ text }) => text).join(' + '), value: sum(parts.map(({ value }) => value)) }]
    : [];
}

function fromFacts({ named, request }: View, figure: Figure, sentence: string): Working[] {
  return named.flatMap((facts) => {
    const known = facts.map(({ label, kind, value, scale }): Known => {
      const own = kind === 'amount' || kind === 'count' ? (isPercent(figure) ? 'number' : figure.kind) : 'percent';
      return { text: label, kind: own, unit: figure.unit, value: Math.abs(value * scale) };
    });
    return [
      ...(cues.sum.test(sentence) && facts[0]?.kind !== 'change' && facts[0]?.kind !== 'rate'
        ? total(known, figure)
        : []),
      ...(cues.difference.test(sentence) && known.length === 1 ? differences(pairsOf(known, request), figure) : []),
    ];
  });
}

/** Does a writer's sum again: the working that gives the figure from known ones in view, or null. */
export function rework(figure: Figure & { direction: number }, sentence: string, view: View): string | null {
  const isRow = sentence.includes(' | ');
  const near = pairsOf(view.sentence);
  const around = [...view.paragraph, ...view.above];
  const wide = [...pairsOf([...view.sentence, ...around].slice(0, 6), view.request), ...pairsOf(view.request)];
  const says = (cue: keyof typeof cues): boolean => cues[cue].test(sentence);
  const periods = spans.flatMap(([pattern, value]): Known[] =>
    pattern.test(sentence) && figure.kind === 'money' ? [{ text: String(value), kind: 'number', unit: '', value }] : [],
  );
  const halves = halved.test(sentence) ? [{ text: '50%', kind: 'percent' as const, unit: '', value: 0.5 }] : [];
  const stretches = [view.sentence, [...view.paragraph, ...view.sentence], view.paragraph, view.request];
  const workings = [
    ...differences(says('difference') ? wide : near, figure),
    ...products(says('product') ? wide : isRow ? pairsOf(view.sentence, view.request) : near, figure),
    ...products(pairsOf([...periods, ...halves], view.sentence), figure),
    ...ratios(near, figure),
    ...stretches.slice(0, says('sum') ? undefined : 1).flatMap((stretch) => total(stretch, figure)),
    ...(isRow ? near.flatMap((pair) => total(pair, figure)) : []),
    ...fromFacts(view, figure, sentence),
  ];
  const factors = [1, ...conversions.flatMap(([pattern, factor]) => (pattern.test(sentence) ? factor : []))];
  const scaled = workings.flatMap((working) =>
    factors.map((factor) =>
      factor === 1 ? working : { text: `${working.text} × ${factor}`, value: working.value * factor },
    ),
  );
  const fits = ({ value, isChange }: Working): boolean => {
    const isWordedSo = figure.direction === 0 ? isChange || value > 0 : isChange && value * figure.direction > 0;
    // A small whole number is the rounding of too many sums, so it must be exact.
    const slack = isPercent(figure) || figure.value >= 100 * figure.tolerance ? figure.tolerance : 1e-9;
    return Boolean(isWordedSo) && Math.abs(Math.abs(value) - figure.value) <= slack;
  };
  return scaled.find(fits)?.text ?? null;
}
