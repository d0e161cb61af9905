import { timelineColumns } from '../../timeline-text';
import type { Timeline } from '../../tree';
import { axisShare, layTimeline } from '../lay-timeline';
import { breakLines, textWidth } from '../text/break-lines';
import { drawLine } from './draw-line';
import type { Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { addElement, type Element, taggedText } from './tagged-text';

/** It is tagged as a table of labels and dates, which is all that a screen reader could say of it. */
export function timelineStrips(pen: Pen, parent: Element, timeline: Timeline): Strip[] {
  const { colors } = pen.theme;
  const { face } = pen.label;
  const size = Math.min(10, pen.label.size + 1);
  const leading = size * 1.35;
  const emsOf = (text: string) => textWidth(text, 1, false, face);
  const { widths, periods, bars } = layTimeline(timeline, pen.language, { width: pen.width, size, emsOf });
  const left = pen.left + widths.label + widths.dates;
  const table = addElement(pen, parent, 'Table');

  function cellsOf(type: 'TH' | 'TD', [label = '', dates = '']: readonly string[]) {
    const row = addElement(pen, table, 'TR');
    const cells = [
      { text: label, x: pen.left, width: widths.label, color: type === 'TH' ? colors.muted : colors.text },
      { text: dates, x: pen.left + widths.label, width: widths.dates, color: colors.muted },
    ].map((cell) => ({
      ...cell,
      lines: breakLines([{ text: cell.text }], size, cell.width - size * 0.8, face),
      write: taggedText(pen, addElement(pen, row, type)),
    }));
    const draw = (middle: number) => {
      for (const { x, color, lines, write } of cells) {
        for (const [at, line] of lines.entries())
          write(line, { x, y: middle + (at - (lines.length - 1) / 2) * leading, size, color });
      }
    };
    return { draw, height: Math.max(1, ...cells.map(({ lines }) => lines.length)) * leading };
  }

  function drawGrid(top: number, height: number): void {
    for (const x of [...periods.map(({ from }) => from), widths.plot])
      fillBox(pen, left + x - 0.2, top, 0.4, height, colors.rule);
  }

  function drawAxis(top: number, height: number): void {
    drawGrid(top, height);
    fillBox(pen, pen.left, top + height - 0.7, pen.width, 0.7, colors.accent);
    for (const { from, name, year } of periods) {
      for (const [at, text] of [year, name].entries()) {
        const place = { x: left + from + 2.5, y: top + (at + 0.5) * leading, size: size * axisShare };
        for (const line of breakLines([{ text }], place.size, pen.width, face))
          drawLine(pen, line, { ...place, color: colors.muted });
      }
    }
  }

  const titles = cellsOf('TH', timelineColumns[pen.language]);
  const axis: Strip = { height: 2 * leading + 3, draw: (top, height) => decorate(pen, () => drawAxis(top, height)) };
  const head: Strip = {
    ...axis,
    above: 9,
    keepWithNext: true,
    draw: (top, height) => {
      axis.draw(top, height, false);
      titles.draw(top + 1.5 * leading);
    },
  };
  const rows = bars.map(({ label, dates, from, to }, at): Strip => {
    const cells = cellsOf('TD', [label, dates]);
    const isLast = at === bars.length - 1;
    return {
      height: cells.height + size * 1.1,
      header: axis,
      keepWithNext: !isLast && bars.length <= 12,
      ...(isLast && { below: 13, isExhibit: true }),
      draw: (top, height) => {
        decorate(pen, () => {
          drawGrid(top, height);
          fillBox(pen, pen.left, top + height - 0.4, pen.width, 0.4, colors.rule);
          fillBox(pen, left + from, top + height / 2 - size * 0.6, to - from, size * 1.2, colors.accent);
        });
        cells.draw(top + height / 2);
      },
    };
  });
  return [head, ...rows];
}
