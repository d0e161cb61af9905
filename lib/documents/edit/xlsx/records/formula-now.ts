import { formatRange } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { cellArea, spanOf, withSpan } from '../book/area';
import { refuse, type Sheet } from '../book/book';
import { moveArea } from '../follow/move';
import { areaOfReference, fixedEnds, type Reference, referenceTo } from '../formulas/references';
import { sheetsBetween } from '../formulas/resolver';
import { type Editing, findSheet, sheetMeant } from './editing';

/**
 * An edit's formula names cells of the file as it was given, so it follows the moves since. What lay beyond the file's
 * end is taken as it is. In a formula that `fills` records, a row without `$` means each record's own, and stays.
 */
export function formulaNow({ book, given }: Editing, home: Sheet, formula: string, fills: 'cell' | 'records'): string {
  const followOn = (sheet: Sheet | undefined, token: Reference) => {
    const extent = (sheet && given.get(sheet)) ?? cellArea(0, 0);
    const keepsRows = fills === 'records' && fixedEnds(token, 'row').includes(false);
    const start = areaOfReference(token);
    let area = start;
    for (const step of sheet?.steps ?? []) {
      if (!('axis' in step)) continue;
      const [[from, to], [, end]] = [spanOf(start, step.axis), spanOf(extent, step.axis)];
      if (from > end || (keepsRows && step.axis === 'row')) continue;
      const [moved, ...more] = moveArea(step, area, step.axis === 'row' && token.to !== undefined);
      if (!moved) refuse(book, `${token.text} was deleted by an earlier edit`, `${token.text} 已被前面的修改删除`);
      if (more.length > 0)
        refuse(book, `${token.text} was pulled apart by an earlier edit`, `${token.text} 已被前面的修改打散`);
      area = to > end ? withSpan(moved, step.axis, [spanOf(moved, step.axis)[0], to]) : moved;
    }
    return formatRange(area) === formatRange(start) ? token.text : referenceTo(token, area);
  };
  const follow = (token: Token): string => {
    if (token.type === 'reference') return followOn(token.sheet ? sheetMeant(book, token.sheet) : home, token);
    if (token.type !== 'three-d' || !token.from) return token.text;
    const ends = { sheet: findSheet(book, token.sheet).name, lastSheet: findSheet(book, token.lastSheet).name };
    const reference: Reference = { ...token, type: 'reference', from: token.from };
    const [text = token.text, ...others] = new Set(
      sheetsBetween(book, { ...token, ...ends }).map((sheet) => followOn(sheet, reference)),
    );
    if (others.length > 0) {
      refuse(
        book,
        `${token.text} reads the same cells on several sheets, and they have moved on only some`,
        `${token.text} 跨多张工作表引用同一位置，但只有部分工作表的单元格已移动`,
      );
    }
    return text;
  };
  return tokenize(formula).map(follow).join('');
}
