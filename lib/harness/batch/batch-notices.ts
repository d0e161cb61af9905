import type { Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { listRows } from '@/lib/tables/read/wording';
import type { Cell } from '@/lib/tables/table';
import type { Batch } from '@/lib/tools/batch/batch';
import type { Ledger } from '@/lib/tools/batch/make-chunks';
import type { BatchInput } from '../brief';
import { dayNumberRows } from './day-numbers';
import { nameRows } from './name-rows';
import type { BatchOrder } from './read-batch-order';

/** A batch says these in its own way, and only of the columns that it uses. */
const ofCells = [
  'hidden_rows',
  'ambiguous',
  'date_serials',
  'lost_digits',
  'error_cells',
  'uncomputed_formulas',
  'mixed_column',
  'mixed_units',
];

function saysNo(cell: Cell | undefined): boolean {
  if (cell?.type === 'number') return cell.value === 0 && cell.text !== '';
  return /^(?:0|no|n|false|none|n\/a|否|无|没有|不是|×|[-‐‑‒–—―−－─/／\\＼]+)$/i.test(cell?.text ?? '');
}

/** What the user should know of the sheet and the template. */
export function sourceNotices(
  { table, template, office }: BatchInput,
  order: BatchOrder,
  { columnOf, language, format }: Batch,
): Notice[] {
  const notices = [
    ...table.notices.filter(({ code }) => !ofCells.includes(code)),
    ...(template?.compiled.notices.filter(({ code }) => code !== 'unfilled_tags') ?? []),
  ];
  const say = (code: string, message: Phrase): void => void notices.push({ code, message: message[language] });

  const hidden = table.rows.filter((row) => row.hidden);
  if (hidden.length > 0) {
    say('hidden_rows', {
      en: `The sheet hides ${listRows(hidden)}. Hidden rows were left out.`,
      zh: `表格中有 ${hidden.length} 行被隐藏（首个为第 ${hidden[0]?.number} 行），未生成文件。`,
    });
  }
  const struck = table.rows.filter((row) => row.struck && !row.hidden);
  if (struck.length > 0) {
    const where = nameRows(struck);
    say('struck_rows', {
      en: `The sheet has struck-through text in ${where.en}, which was used like any other. To leave a row out, hide or delete it.`,
      zh: `表格${where.zh}有带删除线的内容，仍照常使用。如需排除某一行，请将其隐藏或删除。`,
    });
  }
  for (const column of order.way === 'own' ? new Set(columnOf.values()) : table.columns.keys()) {
    const rows = dayNumberRows(table, column);
    const cell = rows[0]?.cells[column];
    if (cell?.type !== 'date') continue;
    const [heading, where] = [table.columns[column], nameRows(rows)];
    say('date_serials', {
      en: `Column "${heading}" has a day number with no date format in ${where.en}. Only a tag with the date format takes ${cell.text} for ${cell.value}.`,
      zh: `“${heading}”列${where.zh}是未设日期格式的数字。只有带 date 格式的标签才会把 ${cell.text} 当作 ${cell.value}。`,
    });
  }
  if (template && format === 'pdf' && !office) {
    say('own_layout', {
      en: 'LibreOffice is not installed, so the PDFs have the template’s content in Octavo’s own layout. Install it to keep the template’s.',
      zh: '未安装 LibreOffice，PDF 保留模板的内容，但采用 Octavo 自己的版式。如需保留模板的版式，请安装 LibreOffice。',
    });
  }
  if (order.nameFrom) {
    say('name_column', {
      en: `No column is headed name, so {name} was filled from "${order.nameFrom}". Name another with --map "name=COLUMN".`,
      zh: `表格中没有“姓名”列，{name} 取自“${order.nameFrom}”列。如需改用其他列，请加上 --map "name=列名"。`,
    });
  }
  if (order.way === 'draft') {
    say('one_wording', {
      en: 'One wording was drafted for all rows. For fresh writing in each, ask for it to be personalised.',
      zh: '所有文件使用同一份起草的文字。如需每份单独撰写，请在请求中注明“个性化”。',
    });
  }
  const [loop] = order.loops;
  if (loop !== undefined && order.groupBy === null) {
    say('not_grouped', {
      en: `The template repeats "${loop}", but each row became a document of its own. Add --group-by to gather rows into one.`,
      zh: `模板中的“${loop}”可以重复，但现在每一行各生成一份文件。如需合并多行，请加上 --group-by。`,
    });
  }
  for (const field of order.conditions) {
    const column = columnOf.get(field) ?? -1;
    const rows = table.rows.filter(({ cells, hidden }) => !hidden && saysNo(cells[column]));
    if (rows.length === 0) continue;
    const where = [...new Set(rows.map(({ cells }) => cells[column]?.text))].map((value) => {
      const { en, zh } = nameRows(rows.filter(({ cells }) => cells[column]?.text === value));
      return { en: `"${value}" in ${en}`, zh: `${zh}的“${value}”` }[language];
    });
    say('condition_values', {
      en: `The condition "${field}" holds wherever its cell is not blank, so it holds for ${where.join('; ')}. Clear such cells if it should not.`,
      zh: `条件“${field}”只看单元格是否为空，因此${where.join('，')}也算成立。如不应成立，请清空这些单元格。`,
    });
  }
  return notices;
}

export function outcomeNotices({ records, kept }: Ledger, { language }: Batch): Notice[] {
  const made = records.filter(({ file }) => file).length - kept;
  const noted = records.filter(({ status, note }) => status === 'ok' && note !== '').length;
  const messages = [
    kept > 0 && {
      code: 'kept',
      en: `Files kept from the earlier run: ${kept}. Made now: ${made}.`,
      zh: `沿用上次已生成的 ${kept} 个文件，本次生成 ${made} 个。`,
    },
    noted > 0 && {
      code: 'blanks',
      en: `${noted} of the documents have blanks to fill in or terms to confirm. The manifest lists them.`,
      zh: `有 ${noted} 份文件含有待填的空白或待确认的条款，详见清单。`,
    },
  ];
  return messages.flatMap((message) => (message ? { code: message.code, message: message[language] } : []));
}
