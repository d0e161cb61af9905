import Papa from 'papaparse';
import { OctavoError } from '@/lib/core/errors';
import { stemOf } from '@/lib/core/formats';
import type { Rendered } from '../../builtin/render';

// What a spreadsheet would run as a formula. A signed figure is none.
const runs = /^(?![+-][$¥￥€£]?[\d.,]+(?:%|元| ?€)?$)[=+\-@\t\r]/;

/** The one table of a workbook, with its formulas' results. The byte-order mark makes Excel read it as UTF-8. */
export function asCsv({ filename, document }: Rendered): Rendered {
  const [table, other] = document.blocks.filter((block) => block.type === 'table');
  if (!table || other) throw new OctavoError('invalid_input', 'A .csv file holds exactly one table. Give only that.');
  const lines = [table.columns.map(({ title }) => title), ...table.rows, ...(table.total ? [table.total] : [])];
  return {
    filename: `${stemOf(filename)}.csv`,
    format: 'txt',
    bytes: Buffer.from(`\uFEFF${Papa.unparse(lines, { escapeFormulae: runs })}\r\n`),
    document: { title: '', language: document.language, blocks: [{ ...table, caption: undefined }] },
    notices: [],
    degraded: null,
  };
}
