import Papa from 'papaparse';
import { OctavoError } from '@/lib/core/errors';
import { stemOf } from '@/lib/core/formats';
import type { Notice } from '@/lib/core/notice';
import { clip } from '@/lib/core/text';
import { textsIn } from '@/lib/documents/texts-in';
import type { Document } from '@/lib/documents/tree';
import type { Rendered } from '../../builtin/render';

// What a spreadsheet would run as a formula. A signed figure is none.
const runs = /^(?![+-][$¥￥€£]?[\d.,]+(?:%|元| ?€)?$)[=+\-@\t\r]/;

/** A heading only names the table, as the file's name does. */
function lossesOf({ blocks, language }: Document): Notice[] {
  const lost = blocks.filter(({ type }) => type !== 'table' && type !== 'heading' && type !== 'break');
  if (lost.length === 0) return [];
  const named = lost.map((block) => `“${clip(block.type === 'image' ? block.alt : textsIn(block).join(' '), 40)}”`);
  const some = named.slice(0, 3).join(' ') + (named.length > 3 ? ' …' : '');
  const message = {
    en: `A .csv file holds only its table, so the text, charts or pictures around it were left out: ${some}. An .xlsx file keeps them.`,
    zh: `.csv 文件只能保存表格，表格之外的文字、图表或图片未写入：${some}。改用 .xlsx 可以保留。`,
  }[language];
  return [{ code: 'lost_content', message }];
}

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
    notices: lossesOf(document),
    degraded: null,
  };
}
