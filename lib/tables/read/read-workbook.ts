import { OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { type Grid, isChinese, isFilled } from './grid';
import { damagedWorkbook, openWorkbook } from './open-workbook';
import { readCells } from './read-cells';
import { sheetGauge } from './sheet-gauge';
import type { StoredCell, StoredSheet } from './stored-workbook';
import { listSome, quote } from './wording';

/** A sheet with what its first rows show. */
interface Sheet extends StoredSheet {
  mayHoldData: boolean;
  chinese: boolean;
  /** The rows that could be its header, each as one text. */
  headings: string[];
}

const previewRows = 30;
const previewCells = 20_000;
const headingRows = 5;

/** Names of sheets that are about the data. Numbers puts an "Export Summary" first when it exports several tables. */
const frontMatter =
  /^(?:read ?me|notes?|instructions?|cover|about|contents|overview|export summary|导出摘要|概览|(?:填写|填表|使用)?说明|封面|目录)$/i;

export async function readWorkbook(bytes: Uint8Array, filename: string, options: SheetOptions): Promise<Grid> {
  // From before the shared texts are read, since a cell's cost includes its text.
  const gauge = sheetGauge(filename, 'table');
  const book = await openWorkbook(bytes, filename);
  const sheets: Sheet[] = [];
  for (const stored of book.sheets) sheets.push(await preview(stored));
  const sheet =
    options.sheet === undefined ? firstSheet(sheets, filename) : namedSheet(sheets, options.sheet, filename);
  const { name, chinese, headings } = sheet;

  const notices: Notice[] = [];
  const others = sheets.filter((other) => other !== sheet && other.mayHoldData);
  if (options.sheet === undefined && others.length > 0) {
    const message = `Only sheet ${quote(name)} of ${filename} was read. It also has ${listSheets(others)}; choose one with --sheet.`;
    notices.push({ code: 'other_sheets', message });
    // As in a workbook with a sheet for each month.
    const twins = others.filter((other) => !other.hidden && other.headings.some((line) => headings.includes(line)));
    if (twins.length > 0) {
      const doubt = `${listSheets(twins)} may hold more of the same records as ${quote(name)}. Combine the sheets, or choose one with --sheet.`;
      notices.push({ code: 'ambiguous', message: doubt });
    }
  }
  const cells = await readCells(sheet, { chinese, date1904: book.date1904 }, book.recalculates, gauge).catch(
    (cause) => {
      throw damagedWorkbook(filename, cause);
    },
  );
  const filled = sheets.flatMap((each) => (each.mayHoldData ? each.name : []));
  return { ...cells, sheet: name, sheets: filled, separator: null, notices };
}

async function preview(sheet: StoredSheet): Promise<Sheet> {
  const top: StoredCell[] = [];
  const isDamaged = await sheet
    .scan((cell) => {
      const { row, value, formula } = cell;
      if (row >= (top[0]?.row ?? row) + previewRows || top.length >= previewCells) return false;
      if (formula || typeof value === 'number' || (value && isFilled(value))) top.push(cell);
      return true;
    })
    .then(
      () => false,
      () => true,
    );
  const textOf = ({ value }: StoredCell) => (typeof value === 'object' ? value.text : String(value));
  const headings = Array.from({ length: headingRows }, (_, at) => top.filter(({ row }) => row === at + 1))
    .filter((cells) => cells.filter(({ value }) => typeof value === 'object').length > 1)
    .map((cells) => cells.map((cell) => `${cell.column}:${textOf(cell)}`).join('\t'));
  // A damaged sheet counts, so that the next one is never read in its place.
  return { ...sheet, mayHoldData: isDamaged || top.length > 0, chinese: isChinese(top.map(textOf)), headings };
}

function firstSheet(sheets: readonly Sheet[], filename: string): Sheet {
  if (sheets.length === 0) throw damagedWorkbook(filename);
  const filled = sheets.filter(({ mayHoldData }) => mayHoldData);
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
