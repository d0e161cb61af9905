import { attribute } from '../../../package/markup';
import { attributeOf } from '../../../package/parse-xml';
import { type Element, element, replace, setAttribute } from '../../../package/xml-tree';
import { limits, numbersIn, type Span } from './area';
import { addChild, child, children, descendants, prefixOf, setChildren } from './elements';

/** The attributes of each column's `col` element, less `min` and `max`, by column. */
export type ColumnSettings = (string | undefined)[];

export function readColumns(root: Element): ColumnSettings {
  const settings: ColumnSettings = [];
  for (const col of descendants(root, 'col').filter((each) => attributeOf(each, 'min'))) {
    const span: Span = [Number(attributeOf(col, 'min')), Math.min(Number(attributeOf(col, 'max')), limits.column)];
    const rest = col.attributes.replace(/\s+(?:min|max)=(["']).*?\1/g, '');
    for (const column of numbersIn(span)) settings[column] = rest;
  }
  return settings;
}

export function writeColumns(root: Element, settings: ColumnSettings): void {
  const runs: { min: number; max: number; rest: string }[] = [];
  settings.slice(0, limits.column + 1).forEach((rest, column) => {
    const last = runs.at(-1);
    if (last && last.rest === rest && last.max === column - 1) last.max = column;
    else if (rest !== undefined) runs.push({ min: column, max: column, rest });
  });
  for (const list of children(root, 'cols')) replace(list);
  if (runs.length === 0) return;
  const list = addChild(root, 'cols', {}, /^(?:sheetPr|dimension|sheetViews|sheetFormatPr)$/);
  setChildren(
    list,
    runs.map(({ min, max, rest }) => element(`${prefixOf(root)}col`, ` min="${min}" max="${max}"${rest}`)),
  );
}

export const columnSetting = (settings: ColumnSettings, column: number, name: string) =>
  attribute(`<col${settings[column] ?? ''}>`, name);

export function columnWidth(root: Element, column: number): number {
  const usual = Number(attributeOf(child(root, 'sheetFormatPr'), 'defaultColWidth')) || 8.43;
  return Number(columnSetting(readColumns(root), column, 'width') ?? usual);
}

export function setColumnWidth(root: Element, column: number, width: number): void {
  const settings = readColumns(root);
  const col = element('col', settings[column] ?? '');
  setAttribute(col, 'width', width);
  setAttribute(col, 'customWidth', 1);
  settings[column] = col.attributes;
  writeColumns(root, settings);
}
