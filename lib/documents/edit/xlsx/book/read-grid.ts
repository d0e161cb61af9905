import { columnNumber, parseRange } from '@/lib/tables/formula/address';
import type { Value } from '@/lib/tables/formula/value';
import { daysFrom1900To1904, serialOfIso } from '@/lib/tables/read/calendar-day';
import { attribute } from '../../../package/markup';
import { parseXml } from '../../../package/parse-xml';
import { translator } from '../formulas/references';
import { limits } from './area';
import type { Cell, Formula, Grid, Row } from './book';
import { decodeText, textOfRuns } from './cell-text';

export interface Shared {
  textAt: (index: number) => string;
  date1904: boolean;
}

const name = (local: string) => `(?:\\w+:)?${local}`;
const whole = (local: string) => `<${name(local)}(\\s[^>]*?)?(?:/>|>(.*?)</${name(local)}\\s*>)`;

function valueIn(type: string | undefined, raw: string | undefined, shared: Shared): Value | undefined {
  if (raw === undefined) return undefined;
  if (type === 'str' || type === 'inlineStr') return decodeText(raw);
  if (raw.trim() === '') return undefined;
  if (type === 's') return shared.textAt(Number(raw));
  if (type === 'e') return { error: decodeText(raw) };
  if (type === 'b') return /1|true/i.test(raw);
  const number = type === 'd' ? serialOfIso(raw.trim()) : Number(raw);
  if (!Number.isFinite(number)) return decodeText(raw);
  return type === 'd' && shared.date1904 && number >= 1 ? number - daysFrom1900To1904 : number;
}

/** Gives each cell of a shared formula its own text. */
function formulaReader(groups: Map<string, number>) {
  const pattern = new RegExp(whole('f'), 's');
  const origins = new Map<string, (row: number, column: number) => string>();
  return (content: string, row: number, column: number): Formula | undefined => {
    const [xml, attributes = '', raw = ''] = pattern.exec(content) ?? [];
    if (!xml) return undefined;
    const type = attributes && attribute(xml, 't');
    const text = decodeText(raw);
    if (type === 'shared') {
      const group = attribute(xml, 'si') ?? '';
      groups.set(group, (groups.get(group) ?? 0) + 1);
      if (text) {
        const moved = translator(text);
        origins.set(group, (down, right) => moved(down - row, right - column));
      }
      const own = text || origins.get(group)?.(row, column);
      if (!own) throw new Error(`the formula that row ${row} shares is missing`);
      return { text: own, stored: { xml, row, column, group } };
    }
    const area = type === 'array' || type === 'dataTable' ? parseRange(attribute(xml, 'ref') ?? '') : undefined;
    if (area) return { text, stored: { xml, row, column }, array: { attributes, area } };
    return text ? { text, stored: { xml, row, column } } : undefined;
  };
}

/** Rows are scanned as text, since a tree of a million cells would not fit in memory. */
export function readGrid(xml: string, shared: Shared): Grid {
  const open = new RegExp(`<${name('sheetData')}(?:\\s[^>]*)?(?<!/)>`).exec(xml);
  const start = open ? open.index + open[0].length : 0;
  const end = open ? xml.lastIndexOf(`</${/[\w:]+/.exec(open[0])?.[0]}`) : 0;
  if (end < start) throw new Error('a sheet is cut short');
  const grid: Grid = { root: parseXml(xml.slice(0, start) + xml.slice(end)), rows: [], groups: new Map() };
  const usual = '<c r="([A-Z]+)\\d+"(?: s="(\\d+)")?(?: t="(\\w+)")?(?:/>|><v>([^<]*)</v></c>)';
  const tokens = new RegExp(`${usual}|${whole('c')}|<${name('row')}(\\s[^>]*?)?/?>|<!--.*?-->`, 'gs');
  const [stored, inline] = [new RegExp(whole('v'), 's'), new RegExp(whole('is'), 's')];
  const readFormula = formulaReader(grid.groups);
  const arrays: Formula[] = [];
  let [row, column] = [0, 0];
  let line: Row = { attributes: '', cells: [] };

  const readCell = (xml: string, content = ''): Cell => {
    const letters = /[A-Z]+/i.exec(attribute(xml, 'r') ?? '')?.[0];
    column = letters ? columnNumber(letters) : column + 1;
    const [runs, result] = [inline.exec(content), stored.exec(content)];
    const value = runs
      ? textOfRuns(runs[2] ?? '')
      : valueIn(attribute(xml, 't'), result ? (result[2] ?? '') : undefined, shared);
    const [style, formula] = [Number(attribute(xml, 's') ?? 0), readFormula(content, row, column)];
    if (formula?.array) {
      formula.array.metadata = attribute(xml, 'cm');
      arrays.push(formula);
    }
    return formula ? { style, value, xml, formula } : { style, value: value ?? null, xml };
  };

  for (const match of xml.slice(start, end).matchAll(tokens)) {
    const [text, letters] = match;
    if (letters) {
      column = columnNumber(letters);
      line.cells[column] = {
        style: Number(match[2] ?? 0),
        value: valueIn(match[3], match[4], shared) ?? null,
        xml: text,
      };
    } else if (/^<(?:\w+:)?row/.test(text)) {
      [row, column] = [Number(attribute(text, 'r') ?? row + 1), 0];
      line = grid.rows[row] ?? { attributes: match[7] ?? '', cells: [] };
      grid.rows[row] = line;
    } else if (!text.startsWith('<!')) {
      const cell = readCell(text, match[6]);
      line.cells[column] = cell;
    }
    if (!(row <= limits.row && column <= limits.column)) throw new Error(`a cell in row ${row} is outside the sheet`);
  }
  for (const formula of arrays) markParts(grid, formula);
  return grid;
}

function markParts({ rows }: Grid, { text, array }: Formula): void {
  if (!array) return;
  for (const line of rows.slice(array.area.top, array.area.bottom + 1)) {
    line?.cells.forEach((cell, column) => {
      if (!cell || cell.formula || column < array.area.left || column > array.area.right) return;
      line.cells[column] = { ...cell, value: cell.value ?? undefined, formula: { text, isPart: true } };
    });
  }
}
