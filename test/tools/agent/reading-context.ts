import * as XLSX from '@e965/xlsx';
import { grounder } from '@/lib/quality/figures/ground';
import { queryTableTool } from '@/lib/tools/agent/query-table';

export function contextWith(files = {}, fields = {}) {
  const named = Object.entries(files).map(([filename, bytes]) => [filename, { filename, bytes: Buffer.from(bytes) }]);
  return {
    files: new Map(named),
    tables: new Map(),
    signal: new AbortController().signal,
    language: 'en',
    look: {},
    sheetOptions: {},
    room: 2000,
    office: null,
    painter: null,
    ...fields,
  };
}

/** Keeps the result, as the loop does. `rows` are the texts of its cells. */
export async function query(context, args) {
  const outcome = await queryTableTool.run({ table: [...context.files.keys()][0], ...args }, context);
  const { name, table } = outcome.table;
  context.tables.set(name, table);
  return { ...outcome, columns: table.columns, rows: table.rows.map(({ cells }) => cells.map(({ text }) => text)) };
}

/** `hidden` holds row numbers of the first sheet. */
export function workbook(sheets, hidden = []) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), name);
  const [[first, rows]] = Object.entries(sheets);
  book.Sheets[first]['!rows'] = rows.map((_, at) => ({ hidden: hidden.includes(at + 1) }));
  return XLSX.write(book, { type: 'buffer', bookType: 'xlsx' });
}

/** Whether review would pass every figure in the sentence on this outcome alone. */
export function grounds({ source = '', facts = [] }, sentence) {
  const judge = grounder({ request: '', sources: [source], labels: [], facts, generalKnowledge: false }, sentence);
  const judged = judge(sentence, '');
  return judged.length > 0 && judged.every(({ outcome }) => outcome === 'grounded');
}
