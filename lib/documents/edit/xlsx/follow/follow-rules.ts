import { type Address, formatRange, type Range } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf } from '../../../package/parse-xml';
import { childrenNamed, type Element, localName, setAttribute, textIn, toXml } from '../../../package/xml-tree';
import { cellArea, numbersIn, parseAreas } from '../book/area';
import { refuse, type Sheet, say, widthOf } from '../book/book';
import { child, descendants, removeFromList, setText } from '../book/elements';
import { areaOfReference, fixedEnds, referenceTo, translator } from '../formulas/references';
import { type Following, followFormula, type Owner } from './follow-formula';
import { moveArea, movePoint, movePosition, reaches } from './move';

const formulaNames = ['formula', 'formula1', 'formula2', 'f'];

/** A conditional format or a validation, in the old form or as an extension writes it. */
export interface Rule {
  element: Element;
  areas: Range[];
  formulas: Element[];
  setAreas: (areas: readonly Range[]) => void;
}

export function rulesIn(root: Element): Rule[] {
  return descendants(root, 'conditionalFormatting', 'dataValidation').map((element) => {
    const list = child(element, 'sqref');
    return {
      element,
      areas: parseAreas(list ? textIn(list) : attributeOf(element, 'sqref')),
      formulas: descendants(element, ...formulaNames).filter((each) => childrenNamed(each).length === 0),
      setAreas(areas) {
        const text = areas.map((area) => formatRange(area)).join(' ');
        if (areas.length === 0) removeFromList(element);
        else if (list) setText(list, text);
        else setAttribute(element, 'sqref', text);
      },
    };
  });
}

/** A rule's formulas are written for this cell. */
export function anchorOf(areas: readonly Range[]): Address {
  const least = (side: 'top' | 'left') => areas.reduce((most, area) => Math.min(most, area[side]), Infinity);
  return { row: least('top'), column: least('left') };
}

function followRuleFormula(following: Following, owner: Owner, text: string, from: Range[], to: Range[]): string {
  const { move } = following;
  const [old, next] = [anchorOf(from), anchorOf(to)];
  if (move.axis === 'row') return followRelativeRows(following, owner, text, next.row - old.row);
  const inColumn = (column: number) => {
    const place = movePoint(move, column);
    if (place === undefined) return [];
    const followed = followFormula(following, owner, tokenize(translator(text)(0, column - old.column)));
    return [translator(followed)(0, next.column - place)];
  };
  const width = widthOf(following.sheet) + 1;
  const columns = new Set(from.flatMap(({ left, right }) => numbersIn([left, Math.min(right, Math.max(left, width))])));
  const isStill = from.every((area) => !reaches(move, area));
  const [only = text, ...others] = isStill ? [] : new Set([...columns].flatMap(inColumn));
  if (others.length === 0) return isStill ? followFormula(following, owner, tokenize(text)) : only;
  const en = `${owner.label()} (=${text}) would need another formula for each column`;
  return refuse(following.book, en, `${owner.label()}（=${text}）在各列中的含义会变得不一致`);
}

/** For a formula that holds in many rows: what looks at its own row, or at the row above, goes on doing so. */
export function followRelativeRows(following: Following, owner: Owner, text: string, down: number): string {
  const { move } = following;
  const isRelative = (token: Token) =>
    token.type === 'reference' && !token.sheet && fixedEnds(token, 'row').includes(false);
  const tokens = tokenize(text).map((token): Token => {
    if (token.type !== 'reference' || !isRelative(token)) return token;
    const area = areaOfReference(token);
    const [isTopFixed, isBottomFixed] = fixedEnds(token, 'row');
    const end = (row: number, isFixed: boolean) => Math.max(1, isFixed ? movePosition(move, row) : row + down);
    const moved = { ...area, top: end(area.top, isTopFixed), bottom: end(area.bottom, isBottomFixed) };
    return { type: 'unknown', text: referenceTo(token, moved) };
  });
  return followFormula(following, owner, tokens);
}

/** Conditional formats and validations, on any sheet. */
export function followRules(following: Following, home: Sheet): void {
  const { book, sheet, move } = following;
  for (const { element, areas, formulas, setAreas } of rulesIn(home.grid.root)) {
    const place = `${home.name}!${formatRange(areas[0] ?? cellArea(1, 1))}`;
    const label = () =>
      localName(element) === 'dataValidation'
        ? say(book, `the validation of ${place}`, `${place} 的数据验证`)
        : say(book, `the conditional format of ${place}`, `${place} 的条件格式`);
    const owner = { sheet: home, label };
    const grows = (area: Range) =>
      move.axis === 'row' || (area.left < area.right && localName(element) !== 'dataValidation');
    const moved = home === sheet ? areas.flatMap((area) => moveArea(move, area, grows(area))) : areas;
    const before = toXml(element);
    for (const formula of moved.length > 0 ? formulas : []) {
      const text = textIn(formula);
      const followed =
        home === sheet
          ? followRuleFormula(following, owner, text, areas, moved)
          : followFormula(following, owner, tokenize(text));
      if (followed !== text) setText(formula, followed);
    }
    for (const step of moved.length > 0 ? descendants(element, 'cfvo') : []) {
      const text = attributeOf(step, 'val');
      if (text) setAttribute(step, 'val', followFormula(following, owner, tokenize(text)));
    }
    if (JSON.stringify(moved) !== JSON.stringify(areas)) setAreas(moved);
    home.isChanged ||= toXml(element) !== before;
  }
}
