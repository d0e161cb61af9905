import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import type { Cell } from '../../table';
import { builtinFormat } from '../builtin-formats';
import { daysFrom1900To1904, serialOfIso } from '../calendar-day';
import { blank, columnIndex, columnLetter, errorCell, textCell } from '../grid';
import { remember } from '../remember';
import { tooManyRows } from '../sheet-gauge';
import type { SheetLayout, StoredCell } from '../stored-workbook';
import { attributeList, attributes, decode, elementPattern, hasStrike, isOn, prefix, richText } from './markup';
import { streamPart } from './stream-part';

export interface SharedParts {
  strings: readonly Cell[];
  /** The places of the strings that have a run struck through. */
  struckStrings: ReadonlySet<number>;
  /** For each style, its format code, and whether its font is struck through. */
  formats: readonly string[];
  struckStyles: readonly boolean[];
  date1904: boolean;
  filename: string;
}

const reference = /^\$?([A-Z]+)\$?(\d+)$/i;
const valueElement = elementPattern('v');
const formulaElement = elementPattern('f');

/**
 * A cell, or a tag that bears on the layout. The usual attributes and content of a cell have groups of their own,
 * which spares nearly every cell a second look. A cell that is not well formed matches only the last branch.
 */
const token = [
  `<${prefix}(?:c(?: r="([A-Z]+)(\\d+)")?(?: s="(\\d+)")?(?: t="(\\w+)")?${attributeList}`,
  `(?:/>|>(?:<v>([^<]*)</v>|<is><t(?: xml:space="preserve")?>([^<]*)</t></is>|([^]*?))</${prefix}c\\s*>)`,
  `|(row)(?: r="(\\d+)")?${attributeList}/?>|(col|mergeCell)${attributeList}/?>|c[\\s/>])`,
].join('');
/** The elements that a sheet may have very many of. */
const units = ['row', 'mergeCell', 'hyperlink', 'dataValidation', 'conditionalFormatting', 'cfRule', 'ignoredError'];
const cellStart = new RegExp(`<${prefix}c[\\s/>]`);

export async function scanSheet(
  part: PackedEntry,
  shared: SharedParts,
  visit: (cell: StoredCell) => boolean,
): Promise<SheetLayout> {
  const layout: SheetLayout = { merges: [], hiddenRows: new Set(), hiddenColumns: new Set(), struckRows: new Set() };
  const { filename } = shared;
  const tokens = new RegExp(token, 'g');
  const readCell = cellReader(shared, layout.struckRows);
  // A row or cell with no reference follows the one before it.
  const place = { row: 0, column: -1 };

  const scanBlock = (block: string): boolean => {
    for (let match = tokens.exec(block); match; match = tokens.exec(block)) {
      if (match[5] !== undefined) {
        const cell = readCell(match, place);
        if (cell && !visit(cell)) return false;
      } else if (match[9]) {
        const rest = !match[10] || match[11]?.includes('hidden') ? attributes(match[11]) : undefined;
        place.row = Number(match[10] ?? rest?.r ?? place.row + 1);
        place.column = -1;
        if (place.row > contentLimits.rows) throw tooManyRows(filename);
        if (isOn(rest?.hidden)) layout.hiddenRows.add(place.row);
      } else if (match[12]) addLayout(layout, match[12], match[13]);
      else throw new Error(`a cell in row ${place.row} is not well formed`);
    }
    if (layout.merges.length > contentLimits.merges) {
      throw tooMany(filename, contentLimits.merges, 'merged ranges in a sheet', 'Unmerge them');
    }
    return true;
  };
  for await (const block of streamPart(part, units, filename)) if (!scanBlock(block)) break;
  return layout;
}

function addLayout({ merges, hiddenColumns }: SheetLayout, tag: string, list: string | undefined): void {
  const { ref = '', hidden, min, max = min } = attributes(list);
  if (tag === 'col') {
    const end = isOn(hidden) ? Math.min(Number(max), contentLimits.columns) : 0;
    for (let column = Math.max(0, Number(min) - 1); column < end; column++) hiddenColumns.add(column);
    return;
  }
  const [first, last] = ref.split(':').map((corner) => reference.exec(corner));
  if (!first?.[1] || !last?.[1]) return;
  merges.push({
    top: Number(first[2]),
    bottom: Number(last[2]),
    left: columnIndex(first[1]),
    right: columnIndex(last[1]),
  });
}

/** Reads a match of `token`, moves `place` to it, and notes its row if it is struck through. */
function cellReader(shared: SharedParts, struckRows: Set<number>) {
  const { strings, struckStrings, formats, struckStyles, date1904, filename } = shared;
  const plainText = remember((raw: string) => textCell(decode(raw)));
  const inlineText = remember((xml: string) => textCell(richText(xml)));
  const readFormula = formulaReader();

  const toValue = (type: string | undefined, raw: string | undefined): StoredCell['value'] => {
    if (raw === undefined) return undefined;
    if (type === 'str' || type === 'inlineStr') return plainText(raw);
    if (raw.trim() === '') return undefined;
    if (type === 's') {
      const cell = strings[Number(raw)];
      if (!cell) throw new Error(`shared string ${raw} is missing`);
      return cell;
    }
    if (type === 'e') return errorCell(decode(raw));
    if (type === 'b') return plainText(isOn(raw.trim().toLowerCase()) ? 'TRUE' : 'FALSE');
    const number = type === 'd' ? serialOfIso(raw.trim()) : Number(raw);
    if (Number.isFinite(number)) return type === 'd' && date1904 && number >= 1 ? number - daysFrom1900To1904 : number;
    return /^(?:-?inf(?:inity)?|nan)$/i.test(raw) ? errorCell('#NUM!') : plainText(raw);
  };

  return (match: RegExpExecArray, place: { row: number; column: number }): StoredCell | undefined => {
    const rest = match[5] ? attributes(match[5]) : undefined;
    const address = rest?.r ? reference.exec(rest.r) : match;
    place.column = address?.[1] ? columnIndex(address[1]) : place.column + 1;
    if (address?.[2]) place.row = Number(address[2]);
    const { row, column } = place;
    if (row > contentLimits.rows) throw tooManyRows(filename);
    if (!(row >= 1 && column < contentLimits.columns)) throw new Error(`a cell in row ${row} is outside the sheet`);

    const type = match[4] ?? rest?.t;
    const content = match[8];
    let value: StoredCell['value'];
    let formula: string | undefined;
    if (content) {
      if (cellStart.test(content)) throw new Error(`a cell in row ${row} is not closed`);
      const stored = valueElement.exec(content);
      formula = readFormula(content, row, column);
      if (stored && !(type === 'inlineStr' && content.includes('is>'))) value = toValue(type, stored[2] ?? '');
      else if (content.includes('is>')) value = inlineText(content);
    } else value = match[7] === undefined ? toValue(type, match[6]) : plainText(match[7]);
    if (formula === undefined && (value === undefined || value === blank)) return undefined;

    const style = Number(match[3] ?? rest?.s ?? 0);
    const hasStruckRun = content
      ? hasStrike(content)
      : struckStrings.size > 0 && type === 's' && struckStrings.has(Number(match[6]));
    if (struckStyles[style] || hasStruckRun) struckRows.add(row);
    const format = formats[style] ?? 'General';
    return { row, column, value, formula, format: type === 'd' && format === 'General' ? builtinFormat(14) : format };
  };
}

/** A formula that was filled over a range is stored once, in the first of its cells. */
function formulaReader(): (content: string, row: number, column: number) => string | undefined {
  const origins = new Map<string, { text: string; row: number; column: number }>();
  return (content, row, column) => {
    const [, list, raw] = formulaElement.exec(content) ?? [];
    const group = list && /\bsi\s*=\s*["'](\d+)/.exec(list)?.[1];
    if (raw) {
      const text = decode(raw);
      if (group) origins.set(group, { text, row, column });
      return text;
    }
    const origin = group ? origins.get(group) : undefined;
    return origin?.text.replace(
      /"[^"]*"|'[^']*'|(?<![\w.])(\$?[A-Z]{1,3})(\$?\d+)(?![\w(!])/g,
      (whole: string, letters: string | undefined, digits: string) => {
        if (!letters) return whole;
        const left = letters.startsWith('$') ? letters : columnLetter(columnIndex(letters) + column - origin.column);
        return left + (digits.startsWith('$') ? digits : Number(digits) + row - origin.row);
      },
    );
  };
}
