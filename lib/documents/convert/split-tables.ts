import type { OutputFormat } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import { countedWere } from '../read/count-losses';
import type { Opened } from '../read/reader';
import { chooseTheme } from '../themes/choose-theme';
import type { Table } from '../tree';
import { estimateEms, lentWidening } from '../write/docx/estimate-ems';
import { leastWidths, rowsOf } from '../write/fit-columns';
import type { Look } from '../write/write-document';

/** In ems: the widest table that a writer can set with no figure cut, and the widest that is easy to read. */
interface Room {
  most: number;
  easy: number;
}

function roomIn(format: OutputFormat, look: Look): Room | undefined {
  const { width, height, left, right } = chooseTheme(look).page;
  // A lender's page is not turned.
  const across = format === 'docx' && look.lender ? (width - left - right) / lentWidening : height - left - right;
  if (format === 'pptx') return { most: 848 / 10, easy: 848 / 12 };
  if (format === 'docx' || format === 'pdf') return { most: across / (format === 'pdf' ? 5.5 : 7), easy: across / 8 };
  return undefined;
}

/** Sets a table that no page or slide is wide enough for as several, each with the columns that name its rows. */
export function splitTables(opened: Opened, format: OutputFormat, look: Look): Opened {
  const { document, losses } = opened;
  const room = roomIn(format, look);
  if (!room) return opened;
  const parts = document.blocks.map((block) =>
    block.type === 'table' && block.columns.length > 6 ? split(block, room, document.language) : [block],
  );
  const count = parts.filter(({ length }) => length > 1).length;
  if (count === 0) return opened;
  const message = {
    en: `${countedWere(count, 'table')} too wide, and split by columns. Each part repeats what names the rows.`,
    zh: `${count} 个表格过宽，已按列拆成几个部分，每部分都带有标识各行的列。`,
  };
  return {
    ...opened,
    document: { ...document, blocks: parts.flat() },
    losses: [...losses, { code: 'split_tables', message, isContent: false }],
  };
}

function split(table: Table, room: Room, language: Language): Table[] {
  const widths = leastWidths(table, estimateEms);
  if (sum(widths) <= room.most) return [table];
  // A serial number says little without the name beside it.
  const [serial = '', name = ''] = table.rows.at(-1) ?? [];
  const keys = /\d/.test(serial) && /^\D+$/.test(name) ? [0, 1] : [0];
  const rest = sum(widths.slice(keys.length));
  const share = rest / Math.ceil(rest / (room.easy - sum(widths.slice(0, keys.length))));
  const groups: number[][] = [];
  let before = 0;
  for (const [at, width] of [...widths.entries()].slice(keys.length)) {
    const part = Math.floor((before + width / 2) / share);
    groups[part] = [...(groups[part] ?? []), at];
    before += width;
  }
  return Object.values(groups).map((group, part) => {
    const [from, to, all] = [part === 0 ? 1 : Math.min(...group) + 1, Math.max(...group) + 1, widths.length];
    const range = { en: `Columns ${from}–${to} of ${all}`, zh: `第 ${from}–${to} 列，共 ${all} 列` }[language];
    return { ...pick(table, [...keys, ...group]), caption: table.caption ? `${table.caption} · ${range}` : range };
  });
}

/** A cell that spans columns is in each part that has one of them. */
function pick(table: Table, kept: readonly number[]): Table {
  const whole = rowsOf(table);
  const cells = whole.map((row) => kept.map((at) => row[at] ?? ''));
  const spans = (table.spans ?? []).flatMap(({ row, column, count }) => {
    const covered = [...kept.keys()].filter((at) => (kept[at] ?? 0) >= column && (kept[at] ?? 0) < column + count);
    const [[first], texts] = [covered, cells[row]];
    if (first === undefined || !texts) return [];
    texts[first] ||= whole[row]?.[column] ?? '';
    return covered.length > 1 ? [{ row, column: first, count: covered.length }] : [];
  });
  const [titles = [], ...rows] = cells;
  const total = table.total && rows.pop();
  const columns = kept.map((at, index) => ({ title: titles[index] ?? '', align: table.columns[at]?.align ?? 'left' }));
  return { ...table, columns, rows, total, spans };
}
