import type { Language } from '@/lib/core/language';
import { timelineColumns } from '../../timeline-text';
import type { Timeline } from '../../tree';
import { axisShare, layTimeline } from '../lay-timeline';
import { fitRow } from './fit-sheet';
import { pointsPerDigit, textWidth } from './measure-text';
import { looksOf } from './roles';
import { type Page, placed } from './text-rows';
import type { Mark, Row } from './workbook';

/** Labels and dates are cells, on a grid of `columns` after the margin. The plot floats over the rest of each row. */
export function timelineRows(timeline: Timeline, { step, theme }: Page, columns: number, language: Language): Row[] {
  const looks = looksOf(theme);
  const { size } = looks.bar;
  const unit = step * pointsPerDigit;
  const emsOf = (text: string) => textWidth(text, looks.bar) / size;
  const { widths, periods, bars } = layTimeline(timeline, language, { width: columns * unit, size, emsOf, unit });
  const [label = 1, dates = 1, plot = 1] = [widths.label, widths.dates, widths.plot].map((each) =>
    Math.round(each / unit),
  );

  function rowOf(role: 'axis' | 'bar', texts: readonly string[], marksOf: (height: number) => Mark[]): Row {
    const cells = [label, dates, plot].flatMap((across, at) => [
      { value: texts[at] ?? null, across },
      ...Array<null>(across - 1).fill(null),
    ]);
    const row: Row = { role, cells: [null, ...cells] };
    const digits = Array<number>(columns + 1).fill(step);
    const fitted = fitRow(row, digits, looks, ({ value }) => (typeof value === 'string' ? value : null));
    const height = role === 'axis' ? Math.ceil(size * 3) : fitted.height;
    const grid = periods.map(({ from }) => ({ x: from, y: 0, width: 0.5, height, fill: theme.colors.rule }));
    const drawing = { column: 1 + label + dates, width: widths.plot, height, marks: [...grid, ...marksOf(height)] };
    return { ...row, height, drawing };
  }

  return [
    ...(timeline.title ? [placed('caption', 1, { value: timeline.title })] : []),
    rowOf('axis', timelineColumns[language], (height) =>
      periods.map(({ from, to, year, name }) => {
        const text = { lines: year ? [year, name] : [name], size: size * axisShare };
        return { x: from + 2.5, y: 0, width: to - from - 2.5, height: height - 2, text };
      }),
    ),
    ...bars.map(({ label, dates, from, to }) =>
      rowOf('bar', [label, dates], (height) => [
        { x: from, y: height / 2 - size * 0.6, width: to - from, height: size * 1.2, fill: theme.colors.accent },
      ]),
    ),
  ];
}
