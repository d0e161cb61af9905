import { textWidthOf } from '../../themes/theme';
import { timelineColumns } from '../../timeline-text';
import type { Timeline } from '../../tree';
import { axisShare, layTimeline, type Stretch } from '../lay-timeline';
import type { Draft } from './draft';
import { estimateEms, lentWidening } from './estimate-ems';
import { borders, type Paragraph, paragraphXml } from './properties';
import { styleIds } from './style-ids';
import { cellLine } from './table-styles';
import { group, setting, tag } from './tag';
import { toRuns } from './to-runs';
import { cellXml, type SetTable, tableXml } from './to-table';

/** A table with a column for each period. A bar is a row of shaded paragraphs, indented to its days. */
export function toTimeline(timeline: Timeline, draft: Draft): SetTable {
  const { theme, language } = draft;
  const { colors } = theme;
  const size = Math.min(10, theme.sizes.note + 0.5);
  // Word adds a little space wherever a digit meets a Chinese character.
  const gaps = (text: string) => text.match(/\d(?=\p{Script=Han})|\p{Script=Han}(?=\d)/gu)?.length ?? 0;
  const emsOf = (text: string) => (estimateEms(text, false) + gaps(text) / 4) * (draft.isLent ? lentWidening : 1);
  const { widths, periods, bars } = layTimeline(timeline, language, { width: textWidthOf(theme), size, emsOf });
  const gridline = { color: colors.rule, width: 0.25 };

  function rowXml(index: number, texts: readonly string[], inPeriod: (period: (typeof periods)[number]) => Paragraph) {
    const isHeader = index === 0;
    const keepNext = isHeader || (index < bars.length && bars.length <= 12) || undefined;
    const bottom = isHeader ? { color: colors.accent, width: 0.75 } : undefined;
    const cell = (width: number, paragraph: Paragraph, side?: typeof gridline) =>
      cellXml(
        [width],
        borders('tcBorders', { left: side, bottom, right: side }) + setting('vAlign', isHeader ? 'bottom' : 'center'),
        paragraphXml({ style: styleIds.cell, keepNext, line: cellLine(size, language), ...paragraph }),
      );
    const words = [widths.label, widths.dates].map((width, at) => {
      const color = isHeader || at > 0 ? colors.muted : undefined;
      return cell(width, { right: size * 0.5, runs: toRuns(texts[at] ?? '', draft, { size, color }) });
    });
    const plot = periods.map((period) => cell(period.to - period.from, inPeriod(period), gridline));
    return group('tr', group('trPr', tag('cantSplit'), isHeader && tag('tblHeader')), ...words, ...plot);
  }

  const partOf = (bar: Stretch, { from, to }: Stretch): Paragraph => {
    const [left, right] = [Math.max(0, bar.from - from), Math.max(0, to - bar.to)];
    // A paragraph with no width left would be given some.
    if (to - from - left - right < 1) return { runs: '' };
    return { runs: '', fill: colors.accent, left, right, line: { height: size * 1.2, rule: 'exact' } };
  };
  const small = { size: size * axisShare, color: colors.muted };
  const rows = [
    rowXml(0, timelineColumns[language], ({ year, name }) => ({
      left: 2,
      runs: toRuns(year ? `${year}\n${name}` : name, draft, small),
    })),
    ...bars.map((bar, at) => rowXml(at + 1, [bar.label, bar.dates], (period) => partOf(bar, period))),
  ];
  const columns = [widths.label, widths.dates, ...periods.map(({ from, to }) => to - from)];
  return { xml: tableXml(styleIds.timelineTable, columns, rows, { first: true }) };
}
