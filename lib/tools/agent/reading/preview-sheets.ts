import { isOctavoError } from '@/lib/core/errors';
import { clip } from '@/lib/core/text';
import type { NamedFile } from '@/lib/documents/read/reader';
import type { Table } from '@/lib/tables/table';
import type { AgentContext, Outcome } from '../agent-tool';
import { findTable, sheetsOf } from '../find-table';
import { doubtsAbout, readerNotices } from '../query/caveats';
import { commonTexts, frameOf, type Series } from '../query/series';
import { countFact, countRows, groundsAt, lineAt, spanOf } from '../query/show-rows';
import { costOf, linesThatFit, listThatFits } from './fit';
import { readLines, rowLine } from './read-lines';

const sampleRows = 5;
const leastForSheet = 100;

function kindOf({ shape: { type, kind, percent, unit } }: Series): string {
  return `${percent === 'sign' ? 'percent' : kind === 'label' ? 'code' : type}${unit ? `, ${unit}` : ''}`;
}

/** What a filter needs to know: how a category's values are spelt, and where the dates begin and end. */
function valuesOf(column: Series, size: number): string[] {
  const { name, shape } = column;
  if (shape.type === 'date') return [spanOf(column)];
  const texts = shape.type === 'text' ? commonTexts(column) : [];
  if (texts.length === 0 || texts.length > Math.min(200, size * 0.7)) return [];
  return [
    `${name}: ${listThatFits(
      texts.map((text) => clip(text, 40)),
      60,
    )}`,
  ];
}

function previewTable(table: Table, title: string, tokens: number): Outcome {
  const { columns, rows } = frameOf(table);
  const places = [...rows.keys()];
  const hidden = rows.filter((row) => row.hidden).length;
  const opening = `${title}: ${countRows(rows.length)}.`;
  const more = 'There are more rows: use query_table.';
  const header = listThatFits(
    columns.map((column) => `${rowLine([column.name])} (${kindOf(column)})`),
    Math.min(tokens * 0.7, tokens - costOf(`${opening}\n${more}`) - 8),
    ' | ',
  );
  const totals = table.totalRows.slice(-3).map(({ cells }) => rowLine(cells.map(({ text }) => text)));
  const caveats = [
    ...(hidden > 0 ? [`${countRows(hidden)} hidden in the sheet, and counted here.`] : []),
    ...totals.map((line) => `A total, not a record: ${line}`),
    ...doubtsAbout(table, () => true),
  ];
  const told = linesThatFit(caveats, Math.min(tokens / 4, tokens - costOf(`${opening}\n${header}\n${more}`)), String);
  const left = tokens - costOf([opening, header, ...told].join('\n'));

  const whole = linesThatFit(places, left, (at) => lineAt(columns, at));
  const isWhole = whole.length === rows.length;
  const spare = left - costOf(more);
  const values = isWhole
    ? []
    : linesThatFit(
        columns.flatMap((column) => valuesOf(column, rows.length)),
        Math.min(spare * 0.6, spare - costOf(whole[0] ?? '') - 1),
        String,
      );
  const lines = isWhole ? whole : linesThatFit(whole.slice(0, sampleRows), spare - costOf(values.join('\n')), String);
  const grounds = lines.map((_, at) =>
    groundsAt(
      columns,
      at,
      columns.find(({ shape }) => shape.type === 'text'),
    ),
  );
  const quoted = [header, ...values].map((line) => line.replace(/… \d+ more$/, ''));
  return {
    text: [opening, header, ...lines, ...(isWhole ? [] : [more]), ...values, ...told].join('\n'),
    source: [...quoted, ...grounds.map(({ source }) => source), ...totals].join('\n'),
    facts: [
      countFact(`Rows of ${title}`, rows.length, table.sheet ?? table.filename),
      ...grounds.flatMap(({ facts }) => facts),
    ],
    notices: readerNotices(table),
  };
}

/** Titles and notes round a table are no records, but may say what the figures mean. */
async function textAround(file: NamedFile, context: AgentContext, table: Table): Promise<string[]> {
  if (table.rows.length > 2000) return [];
  const { lines } = await readLines(file, context, table.sheet ?? undefined);
  const known = new Set([
    ...table.columns,
    ...[...table.rows, ...table.totalRows].flatMap(({ cells }) => cells.map(({ text }) => text)),
  ]);
  const isNews = (text: string) => !text.split(' | ').some((cell) => cell !== '' && known.has(cell));
  return lines.filter(({ text, isRow }) => !isRow && !text.startsWith('# ') && isNews(text)).map(({ text }) => text);
}

/** The sheet that a query gets unasked comes first, then as many of the others as there is room for. */
export async function previewSheets(file: NamedFile, context: AgentContext, tokens: number): Promise<Outcome> {
  const unlessRefused = (error: unknown): undefined => {
    if (!isOctavoError(error)) throw error;
  };
  const first = await findTable(context, file.filename);
  const sheets = await sheetsOf(file);
  const names = listThatFits(
    sheets.map(({ name, hidden }) => `${name}${hidden ? ' (hidden)' : ''}`),
    tokens / 4,
  );
  const opening = sheets.length > 1 ? [`${file.filename} has the sheets: ${names}.`] : [];
  let left = tokens - costOf(opening.join(''));
  const tables = [first];
  const others = context.sheetOptions.sheet ? [] : sheets.filter(({ name, hidden }) => !hidden && name !== first.sheet);
  for (const { name } of others) {
    if ((tables.length + 1) * leastForSheet > left) break;
    const table = await findTable(context, file.filename, name).catch(unlessRefused);
    if (table) tables.push(table);
  }

  const parts: Outcome[] = [];
  for (const [at, table] of tables.entries()) {
    const share = left / (tables.length - at);
    const around = (await textAround(file, context, table).catch(unlessRefused)) ?? [];
    const notes = linesThatFit(around, share / 5, String);
    const aside =
      around.length > 0
        ? `Outside the table: ${[...notes, ...(notes.length < around.length ? ['… (see read_file)'] : [])].join(' / ')}`
        : '';
    const part = previewTable(table, sheets.length > 1 ? `Sheet ${table.sheet}` : file.filename, share - costOf(aside));
    parts.push({ ...part, text: `${part.text}\n${aside}`.trim(), source: [part.source, ...notes].join('\n') });
    left -= costOf(parts.at(-1)?.text ?? '');
  }
  return {
    text: [...opening, ...parts.map(({ text }) => text)].join('\n'),
    source: parts.map(({ source }) => source).join('\n'),
    facts: parts.flatMap(({ facts }) => facts ?? []),
    notices: parts.flatMap(({ notices }) => notices ?? []),
  };
}
