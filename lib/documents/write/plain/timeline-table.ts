import type { Language } from '@/lib/core/language';
import { datesOf, dayNumber, timelineColumns } from '../../timeline-text';
import type { Table, Timeline } from '../../tree';
import { spanOf } from '../lay-timeline';

const longestTrack = 24;

/** A timeline as a table whose last column holds bars of text. */
export function timelineTable(timeline: Timeline, language: Language): Table {
  const [first, last] = spanOf(timeline);
  const days = last + 1 - first;
  const length = days > longestTrack ? longestTrack : days * Math.floor(longestTrack / days);
  const placeOf = (day: number) => Math.round(((day - first) / days) * length);
  const rows = timeline.bars.map((bar) => {
    const from = Math.min(length - 1, placeOf(dayNumber(bar.start)));
    const to = Math.max(from + 1, placeOf(dayNumber(bar.end) + 1));
    const track = '░'.repeat(from) + '█'.repeat(to - from) + '░'.repeat(length - to);
    return [bar.label, datesOf(bar, language, true).join(' '), track];
  });
  const titles = [...timelineColumns[language], { en: 'Timeline', zh: '时间线' }[language]];
  const columns = titles.map((title) => ({ title, align: 'left' as const }));
  return { type: 'table', caption: timeline.title || undefined, columns, rows };
}
