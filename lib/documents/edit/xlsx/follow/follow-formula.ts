import { clip } from '@/lib/core/text';
import { formatRange, type Range, rangeBetween } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { limits, numbersIn, type Span, spanOf, within } from '../book/area';
import { type Book, refuse, type Sheet, widthOf } from '../book/book';
import {
  areaOfReference,
  argumentsOf,
  type Call,
  callsIn,
  fixedEnds,
  literalNumber,
  type Reference,
  referenceTo,
} from '../formulas/references';
import { type Home, indirectSheets, type Resolver, sheetsBetween } from '../formulas/resolver';
import { disturbs, type Move, moveArea, movePoint } from './move';

export interface Following {
  book: Book;
  /** The sheet whose rows or columns move. */
  sheet: Sheet;
  move: Move;
  /** Made before the move. */
  resolver: Resolver;
}

export interface Owner extends Home {
  /** How a refusal names it. */
  label: () => string;
  /** In a defined name, a reference without `$` is counted from whichever cell uses the name. */
  isName?: boolean;
}

const aggregates = /^(?:SUM|AVERAGE|MIN|MAX|COUNTA?|PRODUCT|MEDIAN|SUBTOTAL)$/;
/** Which argument counts rows or columns into which range. */
const counters: Record<string, { range: number; row?: number; column?: number }> = {
  VLOOKUP: { range: 1, column: 2 },
  HLOOKUP: { range: 1, row: 2 },
  INDEX: { range: 0, row: 1, column: 2 },
};

function refuseFormula({ book }: Following, owner: Owner, tokens: readonly Token[], en: string, zh: string): never {
  const text = clip(tokens.map((token) => token.text).join(''), 80);
  refuse(book, `${owner.label()} (=${text}) ${en}`, `${owner.label()}（=${text}）${zh}`);
}

/** Whether the number that counts into a lookup's range would come to mean another row or column. */
function miscounts({ sheet, move, resolver }: Following, owner: Owner, { name, args }: Call): boolean {
  const counter = counters[name];
  const region = counter && resolver.regionOf(args[counter.range]?.[0], owner);
  if (!counter || region?.sheet !== sheet || !disturbs(move, region)) return false;
  const isOneRow = name === 'INDEX' && args.length === 2 && region.top === region.bottom;
  const index = isOneRow ? { row: undefined, column: 1 }[move.axis] : counter[move.axis];
  const count = index === undefined ? undefined : args[index];
  if (!count || count.some((token) => token.type === 'function' && /MATCH$/.test(token.name))) return false;
  const [from, to] = spanOf(region, move.axis);
  const start = spanOf(moveArea(move, region)[0] ?? region, move.axis)[0];
  const literal = literalNumber(count);
  if (literal === 0 || (literal === undefined && name === 'INDEX' && move.axis === 'row')) return false;
  const last = Math.min(to, move.axis === 'row' ? sheet.grid.rows.length : limits.column);
  const counted = literal === undefined ? numbersIn([from, last]) : [from + literal - 1];
  return [...(name === 'INDEX' ? [] : [from]), ...counted].some(
    (each) => movePoint(move, each) !== start + each - from,
  );
}

/** Whether the cells that an OFFSET counts its way to would not stay in step with its starting cell. */
function slips({ sheet, move, resolver }: Following, owner: Owner, { args }: Call): boolean {
  const anchor = resolver.regionOf(args[0]?.[0], owner);
  if (anchor && anchor.sheet !== sheet) return false;
  const used = move.axis === 'row' ? sheet.grid.rows.length - 1 : widthOf(sheet);
  const [from, to] = anchor ? spanOf(anchor, move.axis) : [1, 1];
  const [offsetTokens, sizeTokens] = move.axis === 'row' ? [args[1], args[3]] : [args[2], args[4]];
  const offset = offsetTokens?.length === 0 ? 0 : literalNumber(offsetTokens);
  const size = sizeTokens?.length ? literalNumber(sizeTokens) : to - from + 1;
  const first = offset === undefined || !anchor ? 1 : from + offset;
  const last = offset === undefined || size === undefined || size < 0 || !anchor ? used : first + size - 1;
  const shift = (movePoint(move, from) ?? Number.NaN) - from;
  return numbersIn([Math.max(1, first), Math.min(last, used)]).some((each) => movePoint(move, each) !== each + shift);
}

function hidesTarget({ book, sheet, move, resolver }: Following, owner: Owner, call: Call, tokens: readonly Token[]) {
  const [text, ...more] = call.args[0] ?? [];
  if (text?.type === 'string' && more.length === 0) {
    const [target] = tokenize(text.value);
    const region = resolver.regionOf(target, owner);
    if (region) return target?.type === 'reference' && region.sheet === sheet && disturbs(move, region);
  }
  // A drop-down list that depends on another cell takes a defined name from it.
  if (owner.row === undefined && text?.type === 'reference' && more.length === 0) return false;
  const used = { top: 1, left: 1, bottom: sheet.grid.rows.length - 1, right: widthOf(sheet) };
  return indirectSheets(book, tokens, owner).includes(sheet) && disturbs(move, used);
}

function refuseBlindCalls(following: Following, owner: Owner, tokens: readonly Token[], calls: readonly Call[]): void {
  for (const call of calls) {
    const { name } = call;
    if (miscounts(following, owner, call)) {
      const en = `counts ${following.move.axis}s in ${name} by number, and would then get another one. Use MATCH for that number first`;
      refuseFormula(following, owner, tokens, en, `在 ${name} 中按序号取数，修改后会取错位置。请先把序号改为 MATCH`);
    }
    if (
      name === 'OFFSET'
        ? slips(following, owner, call)
        : name === 'INDIRECT' && hidesTarget(following, owner, call, tokens)
    ) {
      const en = `finds its cells with ${name}, which cannot follow cells that move`;
      refuseFormula(following, owner, tokens, en, `用 ${name} 定位单元格，无法跟随移动的单元格`);
    }
  }
}

/** A running total or a moving average reads other records by where they stand. */
function readsOtherRecords({ sheet, move }: Following, { row = 0, ...owner }: Owner, token: Reference): boolean {
  if (move.kind === 'delete' || move.axis !== 'row' || owner.sheet !== sheet) return false;
  const area = areaOfReference(token);
  if (move.kind === 'insert') {
    const isWindow = within(move.block, row) && !fixedEnds(token, 'row').includes(true);
    return (
      isWindow &&
      area.top < move.at &&
      move.at <= area.bottom &&
      (area.top > move.block[0] || area.bottom < move.block[1])
    );
  }
  const rows: Span = [move.moved[0] ?? 0, move.moved.at(-1) ?? 0];
  if (!within(rows, row) || !within(move.reach, owner.column ?? 0) || !disturbs(move, area)) return false;
  const [isTopFixed, isBottomFixed] = fixedEnds(token, 'row');
  if (area.top === area.bottom) return !isTopFixed && area.top !== row;
  return isTopFixed !== isBottomFixed || (!isTopFixed && (area.top > rows[0] || area.bottom < rows[1]));
}

function piecesOf({ sheet, move }: Following, owner: Owner, token: Reference, isAddedUp: boolean): Range[] {
  const area = areaOfReference(token);
  if (move.kind !== 'insert' || move.axis !== 'row') return moveArea(move, area);
  const [isTopFixed, isBottomFixed] = fixedEnds(token, 'row');
  const isInRecord = owner.sheet === sheet && within(move.block, owner.row ?? 0);
  if (!isInRecord || isBottomFixed) return moveArea(move, area, token.to !== undefined || isAddedUp);
  const startsAbove = isTopFixed && area.top === move.at && move.at === move.block[0];
  return moveArea(move, area).map((piece) => (startsAbove ? { ...piece, top: move.at } : piece));
}

/** The formula that means the same after the move. It refuses where there is none. */
export function followFormula(following: Following, owner: Owner, tokens: readonly Token[]): string {
  const { book, sheet, move, resolver } = following;
  const calls = callsIn(tokens);
  refuseBlindCalls(following, owner, tokens, calls);
  const fail = (en: string, zh: string) => refuseFormula(following, owner, tokens, en, zh);
  const gone = ({ text }: Token) => fail(`needs ${text}, which would be deleted`, `引用的 ${text} 将被删除`);
  const torn = ({ text }: Token) => fail(`needs ${text} to stay together`, `引用的区域 ${text} 会被打散`);

  const follow = (token: Token): string => {
    if (token.type === 'three-d' && token.from && sheetsBetween(book, token).includes(sheet)) {
      if (!disturbs(move, rangeBetween(token.from, token.to))) return token.text;
      fail(
        'reads the same cells on several sheets, and only those of one would move',
        '跨多张工作表引用同一位置，不能只移动其中一张',
      );
    }
    if (token.type !== 'reference' && token.type !== 'structured') return token.text;
    const region = resolver.regionOf(token, owner);
    if (region?.sheet !== sheet) return token.text;
    if (token.type === 'structured') {
      const ends = move.axis === 'column' && /\[(?!#)[^[\]]+\]/.test(token.text) ? spanOf(region, 'column') : undefined;
      const [left, right] = ends?.map((end) => movePoint(move, end) ?? gone(token)) ?? [];
      const [piece, ...more] = moveArea(move, region);
      if (ends && (more.length > 0 || piece?.left !== left || piece?.right !== right)) torn(token);
      return token.text;
    }
    if (owner.isName && !fixedEnds(token, move.axis).includes(true)) return token.text;
    if (readsOtherRecords(following, owner, token)) {
      fail(
        'depends on the order of the rows, as a running total does',
        '依赖行的先后顺序（如累计或余额），调整顺序后会出错',
      );
    }
    const isAddedUp = argumentsOf(calls, aggregates).includes(token);
    const pieces = piecesOf(following, owner, token, isAddedUp);
    if (pieces.length === 0) gone(token);
    if (pieces.length > (isAddedUp ? 12 : 1)) torn(token);
    if (pieces[0] && formatRange(pieces[0]) === formatRange(region)) return token.text;
    return pieces.map((piece) => referenceTo(token, piece)).join(',');
  };
  return tokens.map(follow).join('');
}
