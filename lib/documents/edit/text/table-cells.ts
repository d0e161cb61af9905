import { attributeOf, hasFlag } from '../../package/parse-xml';
import {
  childAt,
  childNamed,
  childrenNamed,
  copyOf,
  type Element,
  element,
  elementsIn,
  replace,
  setAttribute,
} from '../../package/xml-tree';
import type { Draft } from './draft';
import { append, dropAll, elementsOf, ensureChild, isWord, settingOf } from './elements';
import { oneLine } from './lines';
import { newParagraph } from './new-paragraph';
import { hasText, paragraphsIn, textOf } from './pieces';
import { expectText } from './splice-text';

export interface Cell {
  element: Element;
  column: number;
  /** It is merged with the cell above. */
  continues: boolean;
}

const cellOrder = 'cnfStyle tcW gridSpan hMerge vMerge';

export function rowsOf(table: Element): Element[] {
  const rows = elementsIn(table, isWord(table) ? 'w:tr' : 'a:tr', /:tr$/);
  return rows.filter((row) => !childAt(row, 'w:trPr', 'w:del'));
}

function gridOf(row: Element): Cell[] {
  let column = Number(settingOf(childNamed(row, 'w:trPr'), 'w:gridBefore'));
  return elementsIn(row, isWord(row) ? 'w:tc' : 'a:tc', /:tc$/).map((cell) => {
    const settings = childNamed(cell, 'w:tcPr');
    const isMerged = childNamed(settings, 'w:vMerge') && settingOf(settings, 'w:vMerge') !== 'restart';
    const found = { element: cell, column, continues: isMerged || hasFlag(cell, 'vMerge') };
    column += Number(settingOf(settings, 'w:gridSpan')) || 1;
    return found;
  });
}

/** A cell that spans columns counts once. */
export const cellsOf = (row: Element | undefined) =>
  (row ? gridOf(row) : []).filter((cell) => !hasFlag(cell.element, 'hMerge'));

export function ownParagraphs(cell: Element): Element[] {
  return elementsIn(cell, isWord(cell) ? 'w:p' : 'a:p', /^w:(?:p|tbl)$/);
}

export const cellText = ({ element: cell }: Cell) => ownParagraphs(cell).filter(hasText).map(textOf).join('\n');
export const rowText = (row: Element) => cellsOf(row).map(cellText).map(oneLine).join(' | ');
export const continuesAt = (row: Element | undefined, column: number) =>
  row !== undefined && gridOf(row).some((cell) => cell.column === column && cell.continues);

export function outlineTable(table: Element, number: number): string[] {
  const shown = (cell: Cell) => (cell.continues ? '^' : oneLine(cellText(cell)));
  return [
    `table ${number}`,
    ...rowsOf(table).map((row, at) => `  row ${at + 1}: ${cellsOf(row).map(shown).join(' | ')}`),
  ];
}

function setMerge(cell: Element, state: 'none' | 'first' | 'continues'): void {
  if (!isWord(cell)) {
    setAttribute(cell, 'vMerge', state === 'continues' ? 1 : null);
    setAttribute(cell, 'rowSpan', null);
  } else if (state === 'none') dropAll(childNamed(cell, 'w:tcPr'), /^w:vMerge$/);
  else {
    const merge = ensureChild(ensureChild(cell, 'w:tcPr', 'tcPr'), 'w:vMerge', cellOrder);
    setAttribute(merge, 'w:val', state === 'first' ? 'restart' : null);
  }
}

/** An empty row like the model, to stand above `below`, and so inside any merged cell that reaches down to that. */
export function newRow(model: Element, below: Element | undefined): Element {
  const cleanCopies = (parent: Element) =>
    childrenNamed(parent)
      .filter(({ name }) => /:(?:t[rc]Pr|tblPrEx|bodyPr|lstStyle)$/.test(name))
      .map(copyOf);
  const cells = gridOf(model).map(({ element: cell, column }) => {
    const body = childNamed(cell, 'a:txBody');
    const inner = body ? [element('a:txBody', '', cleanCopies(body))] : [];
    const made = element(cell.name, cell.attributes, [...inner, ...cleanCopies(cell)]);
    setAttribute(made, isWord(cell) ? 'w:id' : 'id', null);
    setMerge(made, continuesAt(below, column) ? 'continues' : 'none');
    return made;
  });
  const row = element(model.name, isWord(model) ? '' : model.attributes, [...cleanCopies(model), ...cells]);
  dropAll(row, /^w:(?:tblHeader|ins|del|cell(?:Ins|Del|Merge)|\w+Change)$/);
  return row;
}

/** Gives each cell of a new row its text, in the look of the same cell of the model. */
export function fillRow(draft: Draft, row: Element, model: Element, texts: readonly string[]): void {
  const [shown, models] = [cellsOf(row).map((cell) => cell.element), gridOf(model)];
  for (const [index, { element: cell, continues }] of gridOf(row).entries()) {
    const known = ownParagraphs(models[index]?.element ?? cell);
    const like = known.find(hasText) ?? known[0] ?? element(isWord(row) ? 'w:p' : 'a:p');
    for (const text of ((continues ? '' : texts[shown.indexOf(cell)]) ?? '').split('\n')) {
      const [paragraph, body] = [newParagraph(like, text), isWord(cell) ? cell : childNamed(cell, 'a:txBody')];
      if (body) append(body, paragraph);
      if (text) expectText(draft, paragraph, text);
    }
  }
}

/** For a row that had only the header to copy. */
export function dropHeaderLook(row: Element): void {
  dropAll(row, /^w:(?:shd|b|bCs|color|cnfStyle|pStyle)$/);
  for (const each of elementsOf(row).filter(({ name }) => /^a:(?:rPr|endParaRPr|tcPr)$/.test(name))) {
    setAttribute(each, 'b', null);
    for (const fill of childrenNamed(each, 'a:solidFill')) replace(fill);
  }
}

/** Before a row goes, hands each merged cell that starts in it down to the next. */
export function handDownMerges(draft: Draft, row: Element, below: Element | undefined): void {
  for (const { element: cell, column, continues } of gridOf(row)) {
    const heir = below && gridOf(below).find((each) => each.column === column && each.continues)?.element;
    if (continues || !heir) continue;
    const given = childrenNamed(heir);
    draft.aim(heir);
    append(heir, ...childrenNamed(cell));
    append(cell, ...given);
    if (isWord(cell) && paragraphsIn(heir).length > 0) setMerge(heir, 'first');
    else setMerge(heir, 'none');
  }
}

/** A slide's table also counts the rows of each merged cell. */
export function recountSpans(draft: Draft, table: Element): void {
  const rows = isWord(table) ? [] : rowsOf(table);
  for (const [index, row] of rows.entries()) {
    for (const { element: cell, column } of gridOf(row).filter(({ continues }) => !continues)) {
      let span = 1;
      while (continuesAt(rows[index + span], column)) span++;
      if (span === (Number(attributeOf(cell, 'rowSpan')) || 1)) continue;
      draft.aim(cell);
      setAttribute(cell, 'rowSpan', span > 1 ? span : null);
    }
  }
}
