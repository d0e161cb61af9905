import { displayWidth } from '@/lib/core/display-width';
import { textsIn } from '../../texts-in';
import type { Theme } from '../../themes/theme';
import type { Block, Chart, Document, Heading, Notes, Paragraph, Table } from '../../tree';
import type { Writer } from '../writer';
import { addSource, findSource, type PlacedTable } from './chart-sources';
import { nameSheets } from './name-sheets';
import { gridColumns, overviewSheet } from './overview-sheet';
import { tableRows } from './table-rows';
import { placed, textRows, titleRows } from './text-rows';
import { gap, type Row, type Sheet } from './workbook';
import { writeWorkbook } from './write-workbook';

const words = {
  overview: { zh: '概览', en: 'Overview' },
  chartData: { zh: '图表数据', en: 'Chart data' },
  table: { zh: '数据', en: 'Data' },
};

export const writeXlsx: Writer = (document, theme) => {
  const { language, title, header, footer } = document;
  const sheets = tablesAlone(document, theme) ?? withOverview(document, theme);
  return writeWorkbook({ language, title, header, footer, sheets }, theme);
};

function isData(block: Block): block is Table {
  return block.type === 'table' && (!block.look || block.columns.length > gridColumns / 2);
}

function isText(block: Block): block is Heading | Paragraph | Notes {
  return block.type === 'heading' || block.type === 'paragraph' || block.type === 'notes';
}

/** A table's caption, or else the heading that it stands under. */
function topicOf(table: Table, blocks: readonly Block[]): string | undefined {
  return table.caption ?? blocks.slice(0, blocks.indexOf(table)).findLast((block) => block.type === 'heading')?.text;
}

function nameOf(table: Table, { blocks, title, language }: Document): string {
  const topic = topicOf(table, blocks)?.replace(
    /^(?:\d{1,2}(?:\.\d+)*[.、)] ?|\d(?:\.\d+)+ |[一二三四五六七八九十]+、)(?=\D)/,
    '',
  );
  return topic || title || words.table[language];
}

function captionRows({ caption }: Table): Row[] {
  return caption ? [placed('caption', 0, { value: caption })] : [];
}

/** No overview is needed for one table with a few lines around it, or for untitled tables under their headings. */
function tablesAlone(document: Document, theme: Theme): Sheet[] | undefined {
  const blocks = document.blocks.filter(({ type }) => type !== 'break');
  const tables = blocks.filter(isData);
  const texts = blocks.filter(isText);
  const page = { left: 0, step: 0, theme };
  const opening = titleRows(document, page);
  if (tables.length === 0 || tables.length + texts.length < blocks.length) return undefined;
  const above = blocks.slice(0, blocks.findIndex(isData));
  const isShort = (some: readonly Block[], most: number) =>
    some.length <= most && displayWidth(some.flatMap(textsIn).join('')) <= most * 100;
  const isBare = !document.title && texts.every(({ type }) => type === 'heading') && isShort(texts, 2 * tables.length);
  if (!(tables.length === 1 ? isShort(above, 3) && isShort(texts, 8) : isBare)) return undefined;

  return tables.map((table, index) => {
    const at = blocks.indexOf(table);
    const rowsOf = (some: readonly Block[]) => some.filter(isText).flatMap((block) => textRows(block, page));
    const before = rowsOf(blocks.slice(blocks.slice(0, at).findLastIndex(isData) + 1, at));
    const after = index === tables.length - 1 ? rowsOf(blocks.slice(at + 1)) : [];
    const lines = [...(index === 0 ? opening : []), ...before];
    const head = [...lines, ...(lines.length > 0 ? [gap(8)] : []), ...captionRows(table)];
    const { rows } = tableRows(table, head.length + 1, document.language);
    return {
      name: nameOf(table, document),
      rows: [...head, ...rows, ...(after.length > 0 ? [gap(10), ...after] : [])],
    };
  });
}

function withOverview(document: Document, theme: Theme): Sheet[] {
  const { blocks, language } = document;
  const tables = [...new Set(blocks.filter(isData))];
  const wishes = [
    words.overview[language],
    words.chartData[language],
    ...tables.map((table) => nameOf(table, document)),
  ];
  const [overview = '', chartData = '', ...names] = nameSheets(wishes, language);
  const placedTables = tables.map((table, at): PlacedTable => {
    const topic = topicOf(table, blocks);
    const head = table.caption || !topic ? captionRows(table) : [placed('sheetTitle', 0, { value: topic })];
    const top = head.length + 1;
    const { rows, typed } = tableRows(table, top, language);
    return { table, typed, top, sheet: names[at] ?? '', rows: [...head, ...rows] };
  });
  const chartRows: Row[] = [];
  const first = overviewSheet(overview, document, theme, {
    sheetOf: (table) => placedTables.find((each) => each.table === table)?.sheet,
    sourceOf: (chart: Chart) =>
      placedTables.map((each) => findSource(chart, each)).find(Boolean) ?? addSource(chart, chartData, chartRows),
  });
  const sheets = [first, ...placedTables.map(({ sheet, rows }) => ({ name: sheet, rows }))];
  return chartRows.length > 0 ? [...sheets, { name: chartData, rows: chartRows }] : sheets;
}
