import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { Cell, Row } from '../table';
import { blank, columnLetter, type Grid, isChinese, isFilled, textCell } from './grid';
import { type NumberDisplay, numberDisplay, type WorkbookLocale } from './number-display';
import { damagedWorkbook, openWorkbook } from './open-workbook';
import { listSome, quote } from './wording';

interface Sheet {
  name: string;
  hidden: boolean;
  /** Undefined where SheetJS could not parse it. */
  content: WorkSheet | undefined;
}

/** Both levels have holes, which `forEach` and `some` skip. */
type StoredRows = (CellObject | undefined)[][];

const errorTexts = new Map<unknown, string>([
  [0x00, '#NULL!'],
  [0x07, '#DIV/0!'],
  [0x0f, '#VALUE!'],
  [0x17, '#REF!'],
  [0x1d, '#NAME?'],
  [0x24, '#NUM!'],
]);

/** Names of sheets that are about the data. Numbers puts an "Export Summary" first when it exports several tables. */
const frontMatter =
  /^(?:read ?me|notes?|instructions?|cover|about|contents|export summary|导出摘要|(?:填写|填表|使用)?说明|封面|目录)$/i;

export async function readWorkbook(bytes: Uint8Array, filename: string, options: SheetOptions): Promise<Grid> {
  const book = await openWorkbook(bytes, filename);
  const sheets = book.SheetNames.map((name, index) => ({
    name,
    hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
    content: book.Sheets[name],
  }));
  const sheet =
    options.sheet === undefined ? firstSheet(sheets, filename) : namedSheet(sheets, options.sheet, filename);
  const { name, content } = sheet;
  if (!content) throw damagedWorkbook(filename);

  const notices: Notice[] = [];
  const others = sheets.filter((other) => other !== sheet && mayHoldData(other));
  if (options.sheet === undefined && others.length > 0) {
    const message = `Only sheet ${quote(name)} of ${filename} was read. It also has ${listSheets(others)}; choose one with --sheet.`;
    notices.push({ code: 'other_sheets', message });
    const twins = others.filter((other) => !other.hidden && sharesHeadings(content, other.content));
    if (twins.length > 0) {
      const doubt = `${listSheets(twins)} may hold more of the same records as ${quote(name)}. Combine the sheets, or choose one with --sheet.`;
      notices.push({ code: 'ambiguous', message: doubt });
    }
  }
  return {
    ...readCells(content, book),
    sheet: name,
    merges: (content['!merges'] ?? []).map(({ s, e }) => ({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c })),
    hiddenColumns: new Set((content['!cols'] ?? []).flatMap((column, index) => (column?.hidden ? [index] : []))),
    separator: null,
    notices,
  };
}

function firstSheet(sheets: readonly Sheet[], filename: string): Sheet {
  if (sheets.length === 0) throw damagedWorkbook(filename);
  const filled = sheets.filter(mayHoldData);
  const visible = filled.filter(({ hidden }) => !hidden);
  const sheet = visible.find(({ name }) => !frontMatter.test(name.trim())) ?? visible[0];
  if (sheet) return sheet;
  throw new OctavoError(
    'invalid_input',
    filled.length > 0
      ? `${filename} has data only in ${listSheets(filled)}. Choose one with --sheet.`
      : `${filename} is empty: none of its sheets holds anything. Add a header and rows, or attach another file.`,
  );
}

function namedSheet(sheets: readonly Sheet[], name: string, filename: string): Sheet {
  const loose = (text: string) => text.normalize('NFKC').trim().toLowerCase();
  const sheet = sheets.find((each) => each.name === name) ?? sheets.find((each) => loose(each.name) === loose(name));
  if (sheet) return sheet;
  throw new OctavoError(
    'invalid_input',
    `${filename} has no sheet named ${quote(name)}. It has ${listSheets(sheets)}; choose one with --sheet.`,
  );
}

function listSheets(sheets: readonly Sheet[]): string {
  return listSome(sheets.map(({ name, hidden }) => quote(name) + (hidden ? ' (hidden)' : '')));
}

function storedRows(content: WorkSheet): StoredRows {
  return content['!data'] ?? [];
}

/** As in a workbook with a sheet for each month. */
function sharesHeadings(one: WorkSheet, other: WorkSheet | undefined): boolean {
  const headingsOf = (content: WorkSheet): string[] =>
    storedRows(content)
      .slice(0, 5)
      .flatMap((row) =>
        row.filter((cell) => cell?.t === 's').length > 1 ? row.map((cell) => cell?.v).join('\t') : [],
      );
  return other !== undefined && headingsOf(other).some((line) => headingsOf(one).includes(line));
}

/** A sheet that failed to parse counts, so that the next one is never read in its place. */
function mayHoldData({ content }: Sheet): boolean {
  if (!content) return true;
  if (content['!type'] === 'chart') return false;
  return storedRows(content).some((row) => row?.some((cell) => cell?.f || String(cell?.v ?? '').trim() !== ''));
}

function readCells(content: WorkSheet, book: WorkBook): Pick<Grid, 'rows' | 'summingRows'> {
  const stored = storedRows(content);
  const topTexts = stored.slice(0, 30).flatMap((row) => row.map((cell) => String(cell?.v)));
  const toCell = cellReader({ chinese: isChinese(topTexts), date1904: Boolean(book.Workbook?.WBProps?.date1904) });
  const resultsAreDummies = hasDummyResults(stored, book);
  const rows: Row[] = [];
  const summingRows = new Set<number>();

  stored.forEach((storedRow, index) => {
    const cells: Cell[] = [];
    storedRow.forEach((source, column) => {
      if (!source) return;
      const lacksResult = source.f !== undefined && (source.t === 'z' || resultsAreDummies);
      const cell: Cell = lacksResult ? { type: 'text', text: `=${source.f}`, flaw: 'uncomputed' } : toCell(source);
      if (!isFilled(cell)) return;
      if (source.f && sumsOwnColumn(source.f, column)) summingRows.add(index + 1);
      while (cells.length < column) cells.push(blank);
      cells.push(cell);
    });
    const hidden = content['!rows']?.[index]?.hidden;
    if (cells.length > 0) rows.push({ number: index + 1, cells, ...(hidden && { hidden }) });
  });
  return { rows, summingRows };
}

/** Some libraries store 0 for every formula, and ask Excel to calculate the real results on opening. */
function hasDummyResults(stored: StoredRows, book: WorkBook): boolean {
  const settings: unknown = Reflect.get(book.Workbook ?? {}, 'CalcPr');
  const recalculates = /^(?:1|true)$/.test(String(Reflect.get(Object(settings), 'fullCalcOnLoad')));
  return recalculates && stored.every((row) => row.every((cell) => !cell?.f || cell.v === 0));
}

function sumsOwnColumn(formula: string, column: number): boolean {
  const range = /^(?:ROUND\()?(?:SUM\(|SUBTOTAL\((?:10)?9,)\s*\$?([A-Z]+)\$?\d+[:,]\$?\1\$?\d+/i.exec(formula);
  return range?.[1]?.toUpperCase() === columnLetter(column);
}

function cellReader(locale: WorkbookLocale): (source: CellObject) => Cell {
  const displays = new Map<string, NumberDisplay>();
  return ({ t: type, v: value, z: format }) => {
    if (type === 'z') return blank;
    if (type === 'e') return textCell(errorTexts.get(value) ?? '#N/A');
    if (typeof value === 'boolean') return textCell(value ? 'TRUE' : 'FALSE');
    if (typeof value !== 'number') return textCell(String(value ?? ''));
    if (!Number.isFinite(value)) return textCell('#NUM!');
    const code = String(format ?? 'General');
    const display = displays.get(code) ?? numberDisplay(code, locale);
    displays.set(code, display);
    return display(value);
  };
}
