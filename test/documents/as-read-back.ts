import { datesOf, timelineColumns } from '@/lib/documents/timeline-text';

function asTable({ title, bars }, language) {
  const years = new Set(bars.flatMap(({ start, end }) => [start.slice(0, 4), end.slice(0, 4)]));
  return {
    type: 'table',
    caption: title,
    columns: timelineColumns[language].map((heading) => ({ title: heading, align: 'left' })),
    rows: bars.map((bar) => [bar.label, datesOf(bar, language, years.size > 1).join(' ')]),
  };
}

/** A timeline is read back as the table of its stages and dates. */
export function asReadBack(document) {
  const blocks = document.blocks.map((block) =>
    block.type === 'timeline' ? asTable(block, document.language) : block,
  );
  return { ...document, blocks };
}
