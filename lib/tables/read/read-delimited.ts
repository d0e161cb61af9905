import Papa from 'papaparse';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { Cell, Row } from '../table';
import { decodeText } from './decode-text';
import { type Grid, isFilled, textCell } from './grid';
import { measureDelimited, refuseManyLines, unclosedQuote } from './measure-delimited';
import { remember } from './remember';
import { type SheetUse, sheetGauge } from './sheet-gauge';
import { contentNames, sniffContent } from './sniff-content';

/** On a tie the earlier wins: a comma is far likelier inside a value than a tab or a semicolon is. */
const separators = ['\t', ';', '|', ',', '，', '；'];

export function readDelimited(
  bytes: Uint8Array,
  filename: string,
  options: SheetOptions,
  use: SheetUse = 'table',
): Grid {
  if (sniffContent(bytes) === 'markup') {
    throw new OctavoError(
      'invalid_input',
      `${filename} holds ${contentNames.markup}, not separated values. Open it in a spreadsheet program and save it as .xlsx or .csv.`,
    );
  }
  refuseManyLines(bytes, filename);
  const decoded = decodeText(bytes, filename, options.encoding);
  const whole = unfence(decoded.text.replace(/\r\r?\n|\r/g, '\n'));
  // Excel does not show a `sep=` line, so it takes no row number.
  const declared = /^"?sep=(.)"?[,;\t ]*(?:\n|$)/i.exec(whole);
  const text = whole.slice(declared?.[0].length ?? 0);
  const separator = declared?.[1] ?? findSeparator(text, filename);

  sheetGauge(filename, use).check(measureDelimited(text, separator, filename));
  const rows = readRows(text, separator, filename);
  const notices = [...decoded.notices];
  if (options.sheet !== undefined) {
    notices.push({ code: 'option_ignored', message: `${filename} has no named sheets, so --sheet was ignored.` });
  }
  return {
    sheet: null,
    rows,
    merges: [],
    hiddenColumns: new Set(),
    summingRows: new Set(),
    separator,
    notices,
  };
}

function readRows(text: string, separator: string, filename: string): Row[] {
  const rows: Row[] = [];
  const toCell = remember(fieldCell);
  let number = 0;
  Papa.parse<string[]>(tighten(text, separator), {
    delimiter: separator,
    newline: '\n',
    step: ({ data, errors }) => {
      number++;
      if (errors.some((error) => error.type === 'Quotes')) throw unclosedQuote(filename, number);
      const cells = data.map(toCell);
      if (cells.some(isFilled)) rows.push({ number, cells });
    },
  });
  return rows;
}

/** A table copied from a chat comes in a code fence. Its first line stays, blank, to keep the row numbers. */
function unfence(text: string): string {
  return text.startsWith('```') ? text.trimEnd().replace(/^```\w*|```$/g, '') : text;
}

/** Exports write `="00731"` to stop Excel from dropping the zeros. */
function fieldCell(field: string): Cell {
  return textCell(field.startsWith('="') ? field.replace(/^="([^"]*)"$/, '$1') : field);
}

/** The parser takes a quotation mark for text unless it comes straight after the separator. */
function tighten(text: string, separator: string): string {
  const edge = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const padded = new RegExp(`(^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=${edge}|$)`, 'gm');
  return text.includes(' "') ? text.replace(padded, '$1$2') : text;
}

function findSeparator(text: string, filename: string): string {
  const start = text.slice(0, 64_000);
  if (extensionOf(filename) === 'tsv' && start.includes('\t')) return '\t';
  if (isColumnOfDecimals(start)) return ';';
  let best = { separator: ',', score: 0 };
  for (const separator of separators) {
    const score = start.includes(separator) ? rateSeparator(start, separator) : 0;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** A single column has no separator to show that the commas in its numbers are not one. */
function isColumnOfDecimals(text: string): boolean {
  const [heading = '', ...values] = text.trim().split('\n', 200);
  return !/[,;\t|]/.test(heading) && values.every((line) => /^(?:-?[\d.]+(?:,\d+)?\s?[%€]?)?$/.test(line.trim()));
}

/** The real separator splits the most lines, and into the same number of fields. */
function rateSeparator(text: string, separator: string): number {
  const { data, errors } = Papa.parse<string[]>(tighten(text, separator), { delimiter: separator, newline: '\n' });
  const widths = data.filter((fields) => fields.join('').trim() !== '' || fields.length > 1).map((row) => row.length);
  const counts = new Map<number, number>();
  for (const width of widths) if (width > 1) counts.set(width, (counts.get(width) ?? 0) + 1);
  const split = widths.filter((width) => width > 1).length;
  const isInProse = '，；'.includes(separator) || (separator !== ',' && split < Math.max(2, widths.length / 4));
  if (widths[0] === 1 && isInProse) return 0;
  const strayQuotes = errors.filter((error) => error.code === 'InvalidQuotes').length;
  return split + Math.max(0, ...counts.values()) - strayQuotes;
}
