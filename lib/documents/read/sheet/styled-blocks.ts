import { cellAt, filledCells, filledColumns, type Grid } from '@/lib/tables/read/grid';
import type { Row } from '@/lib/tables/table';
import { spellCounter } from '../../list-marker';
import type { Block, Document, List, Marker } from '../../tree';
import type { Role } from '../../write/xlsx/roles';
import { findRegions } from './find-regions';
import type { Extras } from './read-extras';
import { lineOf, type Placed, regionBlocks } from './region-blocks';
import { toTable } from './to-table';

export interface Surroundings {
  /** Takes the lines of the title block. */
  opening: Pick<Partial<Document>, 'title' | 'subtitle' | 'issuer' | 'reference'>;
  /** What a link to a sheet stands for, unless that sheet has had its place. */
  follow(sheet: string): Block[] | undefined;
  /** Whether a link led here, from under the heading that the sheet repeats. */
  isLinked: boolean;
}

/** The blocks of a sheet whose rows say by their styles what they are. Rows that were added later are guessed at. */
export function styledBlocks(grid: Grid, { roles, links, drawings }: Extras, around: Surroundings): Placed[] {
  const filled = new Set(grid.rows.map(({ number }) => number));
  const blanks = [...roles].flatMap(([number, role]) =>
    /header|form|label|figure/.test(role) && !filled.has(number) ? [{ number, cells: [] }] : [],
  );
  const rows: Row[] = [...grid.rows, ...blanks].sort((a, b) => a.number - b.number);
  const roleAt = (at: number): Role | undefined => roles.get(rows[at]?.number ?? 0);
  const placed: Placed[] = [];
  const mergesIn = (some: readonly Row[]) => grid.merges.filter(({ top }) => some.some(({ number }) => number === top));
  const follows = (at: number) => {
    const [above = 0, own] = [rows[at - 1]?.number, rows[at]?.number];
    return own === above + 1 || grid.merges.some(({ top, bottom }) => top === above && bottom + 1 === own);
  };

  for (let at = 0; at < rows.length; ) {
    const start = at;
    const role = roleAt(at) ?? 'plain';
    const row = rows[at++] ?? { number: 0, cells: [] };
    const text = lineOf(row);
    const run = (goesOn: (next: Role | undefined) => boolean) => {
      while (at < rows.length && goesOn(roleAt(at))) at++;
      return rows.slice(start, at);
    };
    const add = (block: Block) => placed.push({ row: row.number, block });
    const paragraph = (style?: 'quote' | 'note') =>
      add({ type: 'paragraph', content: [{ text }], ...(style && { style }) });
    const captionRow = roleAt(start - 1) === 'caption' ? rows[start - 1] : undefined;
    const caption = captionRow && { caption: lineOf(captionRow) };

    if (role === 'header' || role === 'record' || role === 'total') {
      const lines = run(
        (next) =>
          next === 'record' ||
          next === 'total' ||
          (!next && follows(at)) ||
          (next === 'header' && roleAt(at - 1) === 'header'),
      );
      const tiers = lines.filter(({ number }) => roles.get(number) === 'header').length;
      const total = lines.length > 1 && roleAt(at - 1) === 'total' ? lines.pop() : undefined;
      add({ ...toTable({ header: lines.slice(0, tiers), rows: lines.slice(tiers), total }, grid.merges), ...caption });
    } else if (role === 'axis') {
      const [, ...bars] = run((next) => next === 'bar');
      add({ ...toTable({ header: [row], rows: bars }, []), ...caption });
    } else if (role === 'form' || role === 'bare') {
      const lines = run((next) => next === role && follows(at));
      const merges = mergesIn(lines);
      add({
        ...toTable({ header: [], rows: lines, kept: merges.map(({ left }) => left) }, merges),
        look: role,
        ...caption,
      });
    } else if (role === 'label' && roleAt(at) === 'figure') {
      const values = rows[at++] ?? row;
      const columns = [...new Set([row, values].flatMap(filledColumns))].sort((a, b) => a - b);
      add({
        type: 'figures',
        items: columns.map((column) => ({ label: cellAt(row, column).text, value: cellAt(values, column).text })),
      });
    } else if (role === 'item') {
      add(toList(run((next) => next === 'item' && follows(at))));
    } else if (role === 'plain') {
      const plain = { ...grid, rows: run((next) => !next) };
      for (const each of regionBlocks(findRegions(plain, new Set()), plain)) placed.push(each);
    } else if (role === 'sheetLink') {
      const blocks = around.follow(links.get(row.number) ?? '');
      if (blocks) blocks.forEach(add);
      else paragraph('note');
    } else if (role === 'title' || role === 'subtitle' || role === 'issuer' || role === 'reference') {
      if (around.opening[role] === undefined) around.opening[role] = text;
      else add({ type: 'heading', level: 1, text });
    } else if (role === 'pictureCaption') {
      const image = drawings.find((drawing) => drawing.row === row.number - 1)?.block;
      if (image?.type === 'image') image.caption = text;
      else paragraph('note');
    } else if (role === 'caption') {
      if (!/header|form|bare|axis/.test(roleAt(at) ?? '')) paragraph();
    } else if (role === 'sheetTitle') {
      if (!around.isLinked) add({ type: 'heading', level: 1, text });
    } else {
      const level = ([1, 2, 3, 4] as const).find((each) => role === `heading${each}`);
      if (level) add({ type: 'heading', level, text });
      else paragraph(role === 'quote' || role === 'note' ? role : undefined);
    }
  }
  return placed;
}

/** An item stands under the one before whose marker is further left. */
function toList(rows: readonly Row[]): List {
  const edges = rows.map((row) => filledColumns(row)[0] ?? 0);
  const texts = rows.map((row) => filledCells(row).map(({ text }) => text));
  const starts = edges.flatMap((edge, at) => (edge <= (edges[0] ?? 0) ? [at] : []));
  const labels = starts.map((at) => texts[at]?.[0] ?? '');
  const counting = countingOf(labels);
  const items = starts.map((at, index) => {
    const text = texts[at]?.slice(counting || /^[•–·]$/.test(labels[index] ?? '') ? 1 : 0).join(' ');
    const under = rows.slice(at + 1, starts[index + 1]);
    return { content: text ? [{ text }] : [], ...(under.length > 0 && { children: toList(under) }) };
  });
  return { type: 'list', ordered: counting !== undefined, ...counting, items };
}

const counters: Marker['counter'][] = ['decimal', 'chinese', 'lowerLetter', 'upperLetter', 'lowerRoman', 'upperRoman'];

function countingOf(labels: readonly string[]): Pick<List, 'start' | 'marker'> | undefined {
  const [, before = '', count, after = ''] =
    /^(.*?)(\d+|[a-z]+|[零〇一二三四五六七八九十百千]+)([^\da-z]*)$/i.exec(labels[0] ?? '') ?? [];
  if (!count) return undefined;
  const starts = /\d/.test(count) ? [Number(count)] : Array.from({ length: 3999 }, (_, at) => at + 1);
  for (const start of starts) {
    const counter = counters.find((each) =>
      labels.every((label, at) => label === before + spellCounter(start + at, each) + after),
    );
    if (counter) return { ...(start !== 1 && { start }), marker: { counter, before, after } };
  }
  return undefined;
}
