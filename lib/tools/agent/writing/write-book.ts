import { isDateFormat } from 'numfmt';
import { isOctavoError, messageOf } from '@/lib/core/errors';
import { fitPicture } from '@/lib/documents/picture';
import { chooseTheme } from '@/lib/documents/themes/choose-theme';
import { toText } from '@/lib/documents/to-text';
import type { Block, Chart, Document, Table } from '@/lib/documents/tree';
import { chartHeight } from '@/lib/documents/write/chart-look';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { addSource, findSource } from '@/lib/documents/write/xlsx/chart-sources';
import { tallestRow } from '@/lib/documents/write/xlsx/fit-sheet';
import { type Page, placed, textRows, titleRows } from '@/lib/documents/write/xlsx/text-rows';
import { shown } from '@/lib/documents/write/xlsx/type-text';
import { type Cell, type ChartSource, gap, type Row, type Workbook } from '@/lib/documents/write/xlsx/workbook';
import { writeWorkbook } from '@/lib/documents/write/xlsx/write-workbook';
import { significant } from '@/lib/tables/formula/coerce';
import { textCell } from '@/lib/tables/read/grid';
import { parseNumber } from '@/lib/tables/read/parse-number';
import type { Cell as Copied } from '@/lib/tables/table';
import { lookNotices, render } from '../../builtin/render';
import type { Draft, Part } from './draft';
import { drawChart } from './draw-chart';
import { type Settled, settleFormulas } from './settle-formulas';
import { takeTitle } from './shape-text';
import { splitSheets } from './split-sheets';
import { type TypedTable, typeTable } from './type-table';
import type { Made, Order } from './write-file';

/** In points. */
const drawingBox = { width: 440, height: tallestRow - 9 };

function rowsOf(block: Block, page: Page, sourceOf: (chart: Chart) => ChartSource): Row[] {
  const floating = (drawing: NonNullable<Row['drawing']>) => [{ ...gap(Math.ceil(drawing.height) + 6), drawing }];
  switch (block.type) {
    case 'heading':
    case 'paragraph':
    case 'notes':
      return textRows(block.type === 'heading' ? { ...block, level: 2 } : block, page);
    case 'chart': {
      const height = Math.min(drawingBox.height, chartHeight(block) + 40);
      return floating({ ...drawingBox, height, column: 0, chart: block, source: sourceOf(block) });
    }
    case 'image': {
      const { picture, alt, width = drawingBox.width } = block;
      return floating({
        ...fitPicture(picture, { ...drawingBox, width: Math.min(width, drawingBox.width) }),
        column: 0,
        picture,
        alt,
      });
    }
    case 'list':
    case 'timeline':
    case 'figures':
    case 'table':
    case 'break': {
      const lines = toText({ title: '', language: 'en', blocks: [block] }).split('\n');
      return lines.map((line) => placed('text', 0, { value: line.replace(/^( *)- /, '$1• ') }));
    }
  }
}

/** The table as its sheet shows it, with the exact value of each amount. */
function readBack(table: Table, { lines }: TypedTable, { valueIn }: Settled): { table: Table; cells: Copied[][] } {
  const read = (cell: Cell | null): Copied => {
    const value = cell && valueIn(cell);
    if (typeof value !== 'number')
      return textCell(typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? ''));
    const format = cell?.format ?? 'General';
    const text = shown({ value: significant(value), format });
    if (isDateFormat(format)) return textCell(text);
    const parsed = parseNumber(text)?.point;
    return /[千万亿]/.test(text) && parsed ? parsed : { ...parsed, type: 'number', text, value };
  };
  const cells = lines.slice(1).map((line) => line.cells.map(read));
  const rows = cells.map((row) => row.map(({ text }) => text));
  return { table: { ...table, rows: rows.slice(0, table.rows.length), total: table.total && rows.at(-1) }, cells };
}

/** A sheet for each table, with its words above and below it, and its charts and pictures under it. */
export async function writeBook({ parts, copied }: Draft, { stem, language, look }: Order): Promise<Made> {
  const theme = chooseTheme(look);
  const page = { left: 0, step: 0, theme };
  const { title, body } = takeTitle(parts);
  const split = splitSheets(body, title, language);
  const { issuer, reference } = look;
  const hasBlock = Boolean(issuer || reference || look.logo || split[0]?.above.length);
  const document: Document = { title: hasBlock ? title : '', issuer, reference, language, blocks: [] };
  const sources = new Map<Chart, ChartSource | undefined>();
  const chartData = { name: { en: 'Chart data', zh: '图表数据' }[language], rows: [] };
  const sourceOf = (chart: Chart) => sources.get(chart) ?? addSource(chart, chartData.name, chartData.rows);
  const clean = (some: readonly Part[]) =>
    cleanDocument({ ...document, blocks: some.filter((part) => part.type !== 'order') }).document.blocks;

  const sheets = split.map(({ name, above, table, below }, at) => {
    const lead = [
      ...(at === 0 ? titleRows(document, page) : []),
      ...clean(above).flatMap((block) => rowsOf(block, page, sourceOf)),
    ];
    const head = lead.length > 0 ? [...lead, gap(8)] : [];
    const typed = typeTable(table, copied.get(table) ?? [], { sheet: name, top: head.length + 1 }, language);
    return { name, above, table, below, typed, rows: [...head, ...typed.rows] };
  });
  const workbook: Workbook = { language, title, sheets };
  const settled = settleFormulas(
    workbook,
    sheets.map(({ typed }) => typed),
  );
  const landed = new Map(sheets.map(({ table, typed }) => [table, { ...typed, ...readBack(table, typed, settled) }]));

  function draw(part: Part): Block[] {
    if (part.type !== 'order') return clean([part]);
    const own = landed.get(part.table);
    const cells = own?.cells ?? copied.get(part.table) ?? [];
    const [chart] = clean([drawChart({ ...part, table: own?.table ?? part.table }, cells, { maySort: !own })]);
    if (chart?.type !== 'chart' || !own) return chart ? [chart] : [];
    const typed = part.table.columns.map((_, column) =>
      own.lines.slice(1).map(({ cells: row }) => {
        const value = row[column] && settled.valueIn(row[column]);
        return typeof value === 'number'
          ? { value: significant(value), format: row[column]?.format ?? 'General' }
          : undefined;
      }),
    );
    sources.set(chart, findSource(chart, { ...own, typed }));
    return [chart];
  }

  for (const { above, table, below, rows } of sheets) {
    const after = below.flatMap(draw);
    if (after.length > 0) rows.push(gap(10), ...after.flatMap((block) => rowsOf(block, page, sourceOf)));
    document.blocks.push(...clean(above), landed.get(table)?.table ?? table, ...after);
  }
  const { facts, operands, remarks } = settled;
  const results = facts.slice(-4).map(({ label, display }) => `${label} = ${display}`);
  const figures = { facts, operands, remarks: [...(results.length > 0 ? [results.join('; ')] : []), ...remarks] };
  try {
    const all = chartData.rows.length > 0 ? [...sheets, chartData] : sheets;
    const { bytes, notices } = writeWorkbook({ ...workbook, sheets: all }, theme);
    const told = [...lookNotices(look, 'xlsx', language), ...notices];
    return {
      ...figures,
      file: { filename: `${stem}.xlsx`, format: 'xlsx', bytes, document, notices: told, degraded: null },
    };
  } catch (error) {
    if (isOctavoError(error)) throw error;
    const file = await render({ document, look, stem }, 'md');
    return { ...figures, file: { ...file, degraded: { from: 'xlsx', reason: messageOf(error) } } };
  }
}
