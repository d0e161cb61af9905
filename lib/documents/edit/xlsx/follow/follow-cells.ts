import { clip } from '@/lib/core/text';
import { type Address, formatRange, type Range } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import type { Value } from '@/lib/tables/formula/value';
import { across, cellArea, countWithin, parseAreas, spanOf, within } from '../book/area';
import { type Formula, placeCell, placeOf, refuse, sameValue } from '../book/book';
import { openCalculator } from '../formulas/calculator';
import { openResolver, positionFunctions } from '../formulas/resolver';
import { formulasOf, type Located } from '../formulas/walk-formulas';
import { type Following, followFormula } from './follow-formula';
import { disturbs, moveArea, shuffles } from './move';

/** Their results do not depend on the order within their ranges, as long as all are put in the same order. */
const orderless =
  /^(?:SUM(?:IFS?|PRODUCT)?|COUNT(?:A|IFS?|BLANK)?|AVERAGE(?:IFS?)?|M(?:IN|AX)(?:IFS)?|SUBTOTAL|MEDIAN|LARGE|SMALL|RANK.*|STDEV.*|VAR.*|PERCENTILE.*|QUARTILE.*|PRODUCT|ROUND.*|IF(?:ERROR)?|AND|OR|ABS|TEXT|INT)$/;

function effectOn({ sheet, move, resolver }: Following, home: Located, tokens: readonly Token[]) {
  const { regions, watched } = resolver.readsOf(tokens, home);
  const functions = tokens.flatMap((token) => (token.type === 'function' ? [token.name] : []));
  const own = regions.filter((region) => region.sheet === sheet);
  const measures = functions.some((name) => positionFunctions.test(name) && name.startsWith(move.axis.toUpperCase()));
  const isPlaced =
    measures && (home.sheet === sheet || tokens.some((token) => resolver.regionOf(token, home)?.sheet === sheet));
  if (move.kind !== 'reorder') {
    const isResized = (region: Range) => {
      const span = spanOf(region, move.axis);
      return move.kind === 'delete' ? countWithin(move.numbers, span) > 0 : span[0] < move.at && move.at <= span[1];
    };
    return isPlaced || watched.includes(sheet) || own.some(isResized) ? 'changes' : 'none';
  }
  // A row's number is meant to change with its place.
  if (isPlaced) return regions.length === 0 ? 'changes' : 'must hold';
  if (watched.includes(sheet)) return 'must hold';
  const sticksOut = (region: Range) =>
    disturbs(move, region) && !spanOf(region, across(move.axis)).every((end) => within(move.reach, end));
  if (own.some(sticksOut)) return 'must hold';
  if (!own.some((region) => shuffles(move, region))) return 'none';
  const long = regions.filter((region) => new Set(spanOf(region, move.axis)).size > 1);
  const shapes = new Set(long.map((region) => `${region.sheet.name}!${spanOf(region, move.axis)}`));
  const hasList = tokens.some(({ text }) => text === '{') && functions.includes('SUMPRODUCT');
  return shapes.size === 1 && !hasList && functions.every((name) => orderless.test(name)) ? 'none' : 'must hold';
}

function movedArray({ book, sheet, move }: Following, { row, column, formula: { array, text } }: Located) {
  if (!array) return undefined;
  const [area, ...more] = moveArea(move, array.area);
  const size = (range: Range) => spanOf(range, move.axis)[1] - spanOf(range, move.axis)[0];
  const isWhole = !area || (more.length === 0 && size(area) === size(array.area) && !shuffles(move, array.area));
  // A what-if table has no text, and names its inputs in attributes.
  const inputs = [...array.attributes.matchAll(/\sr[12]=["'](\w+)/g)].flatMap(([, cell = '']) => parseAreas(cell));
  if (!isWhole || (text === '' && [array.area, ...inputs].some((each) => disturbs(move, each)))) {
    const place = `${placeOf(sheet, row, column)} (${formatRange(array.area)})`;
    refuse(book, `the array formula in ${place} can only be changed as a whole`, `${place} 是数组公式，只能整体修改`);
  }
  return { ...array, area: area ?? array.area };
}

function placeAfter({ sheet, move }: Following, home: Located): Address | undefined {
  const [area] =
    home.sheet === sheet ? moveArea(move, cellArea(home.row, home.column)) : [cellArea(home.row, home.column)];
  return area && { row: area.top, column: area.left };
}

/**
 * Rewrites the formulas of every sheet for a move that is still to be made.
 * Gives a check, for when it is made, that a new order has changed no result.
 */
export function followCells(following: Following): () => void {
  const { book, sheet, move } = following;
  const calculate = openCalculator(book, following.resolver);
  const rewritten: (Located & { next: Formula })[] = [];
  const held: { home: Located; place: Address; next: Formula; before: Value | undefined }[] = [];
  for (const home of book.sheets.flatMap(formulasOf)) {
    const { row, column, formula } = home;
    const array = home.sheet === sheet ? movedArray(following, home) : formula.array;
    const place = placeAfter(following, home);
    if (!place) continue;
    const tokens = tokenize(formula.text);
    const text = followFormula(following, { ...home, label: () => placeOf(home.sheet, row, column) }, tokens);
    const isSame =
      text === formula.text && (!array || formatRange(array.area) === formatRange(formula.array?.area ?? array.area));
    const next = isSame ? formula : { text, array, isPart: formula.isPart };
    if (!isSame) rewritten.push({ ...home, next });
    const effect = effectOn(following, home, tokens);
    if (effect === 'changes') book.stale.add(next);
    if (effect === 'must hold') held.push({ home, place, next, before: calculate(home.sheet, row, column, formula) });
  }
  for (const { sheet: owner, row, column, cell, formula, next } of rewritten) {
    placeCell(owner, row, column, { style: cell.style, value: cell.value, formula: next });
    for (const set of [book.stale, book.lost, book.failing]) if (set.delete(formula)) set.add(next);
  }

  return () => {
    const calculateAgain = openCalculator(book, openResolver(book));
    for (const { home, place, next, before } of held) {
      const after = calculateAgain(home.sheet, place.row, place.column, next);
      if (before === undefined || after === undefined) book.stale.add(next);
      else if (!sameValue(before, after)) {
        const [where, text] = [placeOf(home.sheet, home.row, home.column), clip(home.formula.text, 80)];
        refuse(
          book,
          `${where} (=${text}) depends on the order of the ${move.axis}s, and its result would change`,
          `${where}（=${text}）依赖${move.axis === 'row' ? '行' : '列'}的顺序，调整后结果会改变`,
        );
      }
    }
  };
}
