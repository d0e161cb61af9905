import { columnLetters, formatRange, type Range } from '@/lib/tables/formula/address';
import type { Value } from '@/lib/tables/formula/value';
import { attribute } from '../../../package/markup';
import { declaration, escapeText, setAttribute, toXml } from '../../../package/xml-tree';
import { type Cell, eachCell, type Formula, type Sheet } from './book';
import { encodeText } from './cell-text';
import { child, prefixOf } from './elements';

/** A shared formula stays shared only while all its cells stand as they stood. */
function wholeGroups(sheet: Sheet): Set<string> {
  const left = new Map(sheet.grid.groups);
  if (left.size === 0) return new Set();
  eachCell(sheet, ({ formula }, row, column) => {
    const stored = formula?.stored;
    if (stored?.group === undefined || stored.row !== row || stored.column !== column) return;
    left.set(stored.group, (left.get(stored.group) ?? 0) - 1);
  });
  return new Set([...left].filter(([, count]) => count === 0).map(([group]) => group));
}

function typed(value: Value | undefined): [type: string, stored?: string] {
  if (value === null || value === undefined) return [''];
  if (typeof value === 'number') return ['', String(value)];
  if (typeof value === 'boolean') return [' t="b"', value ? '1' : '0'];
  return typeof value === 'string' ? [' t="str"', encodeText(value)] : [' t="e"', escapeText(value.error)];
}

function cellWriter(sheet: Sheet) {
  const prefix = prefixOf(sheet.grid.root);
  const groups = wholeGroups(sheet);
  const tag = (name: string, content: string, attributes = '') =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  const isAsStored = ({ stored, isPart }: Formula) =>
    isPart || (stored !== undefined && (stored.group === undefined || groups.has(stored.group)));

  const formulaXml = (formula: Formula | undefined) => {
    if (!formula || isAsStored(formula)) return formula?.stored?.xml ?? '';
    const { text, array } = formula;
    return tag(
      'f',
      encodeText(text),
      array?.attributes.replace(/\sref=(["']).*?\1/, ` ref="${formatRange(array.area)}"`),
    );
  };

  return ({ style, value, formula, xml }: Cell, address: string, followsOn: boolean): string => {
    if (xml && (!formula || isAsStored(formula))) {
      if (xml.startsWith('<c r="')) return `<c r="${address}${xml.slice(xml.indexOf('"', 6))}`;
      if (attribute(xml, 'r') !== undefined) return xml.replace(/\sr=(["']).*?\1/, ` r="${address}"`);
      return followsOn ? xml : xml.replace(/^<[\w:]+/, `$& r="${address}"`);
    }
    const start = ` r="${address}"${style ? ` s="${style}"` : ''}`;
    if (!formula && typeof value === 'string') {
      return tag('c', tag('is', tag('t', encodeText(value), ' xml:space="preserve"')), `${start} t="inlineStr"`);
    }
    const [type, stored] = typed(value);
    const metadata = formula?.array?.metadata;
    const content = formulaXml(formula) + (stored === undefined ? '' : tag('v', stored));
    return content
      ? tag('c', content, `${start}${type}${metadata ? ` cm="${metadata}"` : ''}`)
      : `<${prefix}c${start}/>`;
  };
}

function rowAttributes(written: string, row: number, first: number, last: number): string {
  const numbered = /\sr=/.test(written) ? written.replace(/\sr=(["']).*?\1/, ` r="${row}"`) : ` r="${row}"${written}`;
  return numbered.replace(/\sspans=(["'])(\d+):(?:.*?:)?(\d+)\1/, (whole, _, from: string, to: string) =>
    first >= Number(from) && last <= Number(to) ? whole : '',
  );
}

export function writeGrid(sheet: Sheet): string {
  const { root, rows } = sheet.grid;
  const prefix = prefixOf(root);
  const cellXml = cellWriter(sheet);
  const used: Range = { top: Infinity, left: Infinity, bottom: 1, right: 1 };
  const lines: string[] = [];
  rows.forEach((line, row) => {
    if (!line) return;
    const cells: string[] = [];
    let [first, last] = [Infinity, 0];
    line.cells.forEach((cell, column) => {
      if (!cell) return;
      cells.push(cellXml(cell, columnLetters(column) + row, column === last + 1));
      [first, last] = [Math.min(first, column), column];
    });
    if (last > 0) {
      [used.top, used.bottom] = [Math.min(used.top, row), row];
      [used.left, used.right] = [Math.min(used.left, first), Math.max(used.right, last)];
    }
    const start = `<${prefix}row${rowAttributes(line.attributes, row, first, last)}`;
    lines.push(last > 0 ? [start, '>', ...cells, `</${prefix}row>`].join('') : `${start}/>`);
  });
  const dimension = child(root, 'dimension');
  if (dimension) setAttribute(dimension, 'ref', used.top === Infinity ? 'A1' : formatRange(used));
  const data = `${prefix}sheetData`;
  const [before, after = ''] = toXml(root).split(new RegExp(`<${data}(?:\\s[^>]*)?/>`));
  return [`${declaration}\n${before}<${data}>`, ...lines, `</${data}>${after}`].join('');
}
