import { itemLabel } from '../../list-marker';
import { fitPicture } from '../../picture';
import type { Theme } from '../../themes/theme';
import type { Document, Heading, Inline, List, Notes, Paragraph } from '../../tree';
import { flattenList } from '../flatten-list';
import { pointsPerDigit, textWidth } from './measure-text';
import { looksOf, type Role } from './roles';
import { fitsMargin } from './sheet-xml';
import { type Align, type Cell, gap, type Row } from './workbook';

/** Where text starts, counted from 0, and the width in digits of each column from there. */
export interface Page {
  left: number;
  step: number;
  theme: Theme;
}

const bullets = ['•', '–', '·'];

export function placed(role: Role, left: number, cell: Cell): Row {
  return { role, cells: [...Array<null>(left).fill(null), cell] };
}

export function titleRows(document: Document, { left, theme }: Page): Row[] {
  const align: Align = document.opening === 'centred' ? 'center' : theme.titleAlign;
  const lines = (['issuer', 'reference', 'title', 'subtitle'] as const).flatMap((role) => {
    const value = document[role];
    return value ? [placed(role, left, { value, align })] : [];
  });
  const unprinted = [document.header, document.footer].flatMap((value) =>
    value && !fitsMargin(value) ? [placed('note', left, { value })] : [],
  );
  if (!theme.logo) return [...lines, ...unprinted];
  const size = fitPicture(theme.logo, { width: 130, height: 30 });
  const drawing = { ...size, column: left, picture: theme.logo, alt: '', isLogo: true };
  return [{ ...gap(Math.ceil(size.height) + 10), drawing }, ...lines, ...unprinted];
}

export function textRows(block: Heading | Paragraph | Notes, { left }: Page): Row[] {
  if (block.type === 'heading') return [placed(`heading${block.level}`, left, { value: block.text })];
  if (block.type === 'notes') return [placed('note', left, { value: block.text })];
  const row = placed(block.style ?? 'text', left, { ...richCell(block.content), align: block.align });
  return [row, ...otherLinks(block.content, left)];
}

/** Each marker has a cell of its own, so that the lines of its item hang clear of it. */
export function listRows(list: List, { left, step, theme }: Page): Row[] {
  const look = looksOf(theme).item;
  const items = flattenList(list).map(({ content, depth, number, list: own }) => ({
    content,
    depth,
    marker:
      number === null ? (bullets[depth % bullets.length] ?? '') : itemLabel(own, number - (own.start ?? 1), depth),
  }));
  const spans: number[] = [];
  for (const { depth, marker } of items) {
    spans[depth] = Math.max(
      spans[depth] ?? 1,
      Math.min(6, Math.ceil((textWidth(marker, look) + 6) / (step * pointsPerDigit))),
    );
  }
  const rows = items.map(({ content, depth, marker }): Row => {
    const across = spans[depth] ?? 1;
    const start =
      left +
      Math.min(
        12,
        spans.slice(0, depth).reduce((sum, span) => sum + span, 0),
      );
    const { cells } = placed('item', start, { value: marker, across, align: 'center' });
    return { role: 'item', cells: [...cells, ...Array<null>(across - 1).fill(null), richCell(content)] };
  });
  return [...rows, ...items.flatMap(({ content }) => otherLinks(content, left))];
}

function richCell(content: readonly Inline[]): Cell {
  const [first] = content;
  const isPlain = content.length <= 1 && Object.entries(first ?? {}).every(([key, value]) => key === 'text' || !value);
  return { value: isPlain ? (first?.text ?? '') : { runs: [...content] }, link: linksIn(content)[0] };
}

function linksIn(content: readonly Inline[]): string[] {
  return [...new Set(content.flatMap(({ link }) => link ?? []))];
}

/** A cell has one link, so the others follow it on lines of their own. */
function otherLinks(content: readonly Inline[], left: number): Row[] {
  return linksIn(content)
    .slice(1)
    .map((link) => placed('note', left, { value: { runs: [{ text: link, link }] }, link }));
}
