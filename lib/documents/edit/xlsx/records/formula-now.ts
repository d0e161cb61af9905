import { formatRange } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { cellArea, spanOf, withSpan } from '../book/area';
import { refuse, type Sheet } from '../book/book';
import { moveArea } from '../follow/move';
import { areaOfReference, fixedEnds, type Reference, referenceTo } from '../formulas/references';
import { type Editing, sheetMeant } from './editing';

/**
 * An edit's formula names cells of the file as it was given, so it follows the moves since. What lay beyond the file's
 * end is taken as it is. In a formula that `fills` records, a row without `$` means each record's own, and stays.
 */
export function formulaNow({ book, given }: Editing, home: Sheet, formula: string, fills: 'cell' | 'records'): string {
  const follow = (token: Reference) => {
    const sheet = token.sheet ? sheetMeant(book, token.sheet) : home;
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
  return tokenize(formula)
    .map((token) => (token.type === 'reference' ? follow(token) : token.text))
    .join('');
}
