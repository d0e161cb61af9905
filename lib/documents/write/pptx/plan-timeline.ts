import type { Language } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import { listContinued, shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import { timelineColumns } from '../../timeline-text';
import type { Timeline } from '../../tree';
import { axisShare, layTimeline } from '../lay-timeline';
import { fill } from './deck-style';
import { emsOf, setText, textHeight } from './measure-text';
import type { Content } from './plan-section';
import { type Box, contentBox, type Shape, type TextShape } from './slide';

function layAt(timeline: Timeline, size: number, theme: Theme, language: Language) {
  const room = { width: contentBox.w, size, emsOf: (text: string) => emsOf(text, false, theme.fonts.body) };
  const layout = layTimeline(timeline, language, room);
  const heightOf = (text: string, width: number) =>
    textHeight([setText([{ text }], { size, color: theme.colors.text }, theme)], width - size / 2);
  const rows = layout.bars.map((bar) => ({
    ...bar,
    h: Math.max(heightOf(bar.label, layout.widths.label), heightOf(bar.dates, layout.widths.dates)) + size * 0.5,
  }));
  const head = size * 2.8;
  return { ...layout, size, rows, head, room: contentBox.h - head };
}

type Laid = ReturnType<typeof layAt>;

function shapesOf({ widths, periods, size, head, room }: Laid, rows: Laid['rows'], theme: Theme, language: Language) {
  const { colors } = theme;
  const used = sum(rows.map(({ h }) => h));
  const air = Math.max(0, Math.min(size * 1.8, (room - used) / rows.length));
  const height = head + used + air * rows.length;
  const top = contentBox.y + Math.max(0, contentBox.h - height) * 0.3;
  const left = contentBox.x + widths.label + widths.dates;
  const write = (name: string, text: string, box: Box, color: string, share = 1): TextShape => {
    const paragraphs = [setText([{ text }], { size: Math.round(size * share), color }, theme)];
    return { kind: 'text', name, box, paragraphs, anchor: name === shapeNames.cell ? 'middle' : 'bottom' };
  };
  const labelBox = (y: number, h: number) => ({ x: contentBox.x, y, w: widths.label - size / 2, h });
  const datesBox = (y: number, h: number) => ({ x: contentBox.x + widths.label, y, w: widths.dates - size / 2, h });
  const [stage, dates] = timelineColumns[language];
  const shapes: Shape[] = [
    ...[...periods.map(({ from }) => from), widths.plot].map((x) =>
      fill({ x: left + x - 0.4, y: top, w: 0.75, h: height }, colors.rule),
    ),
    write(shapeNames.columnTitle, stage, labelBox(top, head - 3), colors.muted, axisShare),
    write(shapeNames.columnTitle + listContinued, dates, datesBox(top, head - 3), colors.muted, axisShare),
    ...periods.map(({ from, to, year, name }) => {
      const box = { x: left + from + 4, y: top, w: to - from - 4, h: head - 3 };
      return write(shapeNames.axis, year ? `${year}\n${name}` : name, box, colors.muted, axisShare);
    }),
    fill({ ...contentBox, y: top + head - 1.5, h: 1.5 }, colors.accent),
  ];
  let y = top + head;
  for (const row of rows) {
    const h = row.h + air;
    const thickness = size + air * 0.3;
    shapes.push(
      write(shapeNames.cell, row.label, labelBox(y, h), colors.text),
      write(shapeNames.cell, row.dates, datesBox(y, h), colors.muted),
      fill({ x: left + row.from, y: y + (h - thickness) / 2, w: row.to - row.from, h: thickness }, colors.accent),
      fill({ ...contentBox, y: y + h - 0.75, h: 0.75 }, colors.rule),
    );
    y += h;
  }
  return shapes;
}

/** As large as one slide allows. Bars that would be too small to read go on to another, under the same axis. */
export function timelineContents(timeline: Timeline, theme: Theme, language: Language): Content[] {
  const heightOf = (rows: Laid['rows']) => sum(rows.map(({ h }) => h));
  const at = (size: number) => layAt(timeline, size, theme, language);
  const laid = [18, 16, 15, 14, 13, 12].map(at).find(({ rows, room }) => heightOf(rows) <= room) ?? at(14);
  const share = heightOf(laid.rows) / Math.ceil(heightOf(laid.rows) / laid.room);
  const slides: Laid['rows'][] = [];
  for (const row of laid.rows) {
    const last = slides.at(-1);
    if (last && heightOf(last) < share && heightOf(last) + row.h <= laid.room) last.push(row);
    else slides.push([row]);
  }
  return slides.map((rows, index) => ({
    layout: 'Timeline',
    title: timeline.title
      ? { name: index === 0 ? shapeNames.caption : shapeNames.repeat, text: timeline.title }
      : undefined,
    overflow: index > 0,
    shapes: shapesOf(laid, rows, theme, language),
    blocks: [timeline],
  }));
}
