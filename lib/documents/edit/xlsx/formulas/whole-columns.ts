import type { Token } from '@/lib/tables/formula/tokenize';
import { callsIn } from './references';

/** Which arguments of which functions are ranges. */
const ranges: [names: RegExp, isRange: (at: number, count: number) => boolean][] = [
  [/^(?:SUM|AVERAGE|MIN|MAX|COUNT(?:A|BLANK)?|MEDIAN|STDEV.*|VAR.*|MODE.*)$/, (_, count) => count === 1],
  [/^(?:INDEX|PERCENTILE.*|PERCENTRANK.*|QUARTILE.*)$/, (at) => at === 0],
  [/^(?:RANK.*|X?MATCH)$/, (at) => at === 1],
  [/^X?LOOKUP$/, (at) => at === 1 || at === 2],
  [/^(?:CORREL|SLOPE|INTERCEPT)$/, () => true],
  [/^(?:COUNTIFS?|(?:SUM|AVERAGE)IF|LARGE|SMALL)$/, (at) => at % 2 === 0],
  [/^(?:SUM|AVERAGE|MAX|MIN)IFS$/, (at) => at === 0 || at % 2 === 1],
];

/** SUMPRODUCT works on ranges at any depth, as in `SUMPRODUCT(([Region]="East")*[Amount])`. */
function insideSumProduct(tokens: readonly Token[]): Token[] {
  const open: boolean[] = [];
  return tokens.filter(({ text }, at) => {
    const before = tokens[at - 1];
    if (text === '(') open.push(before?.type === 'function' && before.name === 'SUMPRODUCT');
    if (text === ')') open.pop();
    return open.includes(true);
  });
}

/** The tokens of a new formula that stand where a column's name means all its records. `[@Amount]` never does. */
export function wholeColumnsIn(tokens: readonly Token[]): Set<Token> {
  const alone = callsIn(tokens).flatMap(({ name, args }) => {
    const isRange = ranges.find(([names]) => names.test(name))?.[1];
    return args.filter((arg, at) => arg.length === 1 && isRange?.(at, args.length)).flat();
  });
  return new Set([...alone, ...insideSumProduct(tokens)].filter(({ text }) => !text.startsWith('[@')));
}
