import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { displayWidth } from '@/lib/core/display-width';
import { outputFormats } from '@/lib/core/formats';
import { themeNames } from '@/lib/core/look';
import { readFile } from '@/lib/documents/read/read-file';
import { reopen } from '@/lib/documents/read/reopen';
import { dateOf, dayNumber } from '@/lib/documents/timeline-text';
import { toText } from '@/lib/documents/to-text';
import type { Document, Timeline } from '@/lib/documents/tree';
import { axisShare, layTimeline } from '@/lib/documents/write/lay-timeline';
import { losesContent, writeDocument } from '@/lib/documents/write/write-document';
import { textsMissing } from '@/lib/quality/checks/rendering';
import { passagesOf, textOf } from '@/lib/quality/passages';
import { rollout, studyPlan, timelineOf } from '../gallery/schedules';

const alone = (timeline: Timeline): Document => ({ title: 'Plan', language: 'en', blocks: [timeline] });
const iso = (offset: number) =>
  dateOf(dayNumber('2026-01-01') + offset)
    .toISOString()
    .slice(0, 10);
const room = { width: 450, size: 9, emsOf: (text: string) => displayWidth(text) * 0.55 };

describe.each(outputFormats)('a timeline in a .%s file', (format) => {
  const filename = `plan.${format}`;

  it('reads back as a table of its labels and dates, with no loss', async () => {
    const { bytes, notices } = await writeDocument(studyPlan, format);
    const { document, losses } = await readFile({ filename, bytes });
    const table = document.blocks.find((block) => block.type === 'table');
    expect(table?.columns.slice(0, 2).map(({ title }) => title)).toEqual(['Stage', 'Dates']);
    expect(table?.rows).toHaveLength(5);
    expect(table?.rows[1]?.join('|')).toMatch(/^Estimation and testing\|11 Mar( 2026)? – 31 Mar( 2026\|░+█+░+)?$/);
    expect([...notices.filter(losesContent), ...losses]).toEqual([]);
  });

  it.each(themeNames)('keeps all its text and its check boxes in the %s theme', async (theme) => {
    for (const document of [studyPlan, rollout]) {
      const { bytes, notices } = await writeDocument(document, format, { theme });
      const saved = textOf(passagesOf(await reopen({ filename, bytes })));
      expect(notices.filter(losesContent)).toEqual([]);
      expect(textsMissing(document, saved)).toEqual([]);
      expect(saved.match(/☐/g)).toEqual(toText(document).match(/☐/g));
    }
  });

  it('goes on over pages or slides when it has many bars', async () => {
    const bars = Array.from({ length: 40 }, (_, at) => ({ label: `Step ${at}a`, start: iso(at), end: iso(at + 3) }));
    const document = alone({ type: 'timeline', title: 'Forty steps', bars });
    const { bytes, notices } = await writeDocument(document, format);
    expect(notices.filter(losesContent)).toEqual([]);
    expect(textsMissing(document, textOf(passagesOf(await reopen({ filename, bytes }))))).toEqual([]);
  });
});

describe('a timeline', () => {
  it('starts a bar with its first day, and ends it after its last', () => {
    const timeline = timelineOf('', ['A', '2026-12-30', '2026-12-31'], ['B', '2027-01-01', '2027-01-02']);
    const { periods, bars, widths } = layTimeline(timeline, 'zh', room);
    expect(periods.map(({ year, name }) => year + name)).toEqual([
      '2026年12月30日',
      '12月31日',
      '2027年1月1日',
      '1月2日',
    ]);
    expect(bars.flatMap(({ from, to }) => [from / widths.plot, to / widths.plot])).toEqual([0, 0.5, 0.5, 1]);
  });

  it('keeps each bar in sight, and gives each date on its axis room', () => {
    const bar = fc.tuple(fc.nat(400), fc.nat(400), fc.constantFrom(1, 20, 200)).map(([from, length, scale]) => ({
      label: '阶段'.repeat(1 + (from % 20)),
      start: iso(Math.floor(from / scale)),
      end: iso(Math.floor((from + length) / scale)),
    }));
    const cases = [fc.array(bar, { minLength: 1, maxLength: 12 }), fc.constantFrom('en', 'zh')] as const;
    const holds = fc.property(...cases, (given, language) => {
      const { widths, periods, bars } = layTimeline({ type: 'timeline', title: '', bars: given }, language, room);
      for (const { from, to } of bars) expect(from >= 0 && to - from > 2 && to <= widths.plot + 0.01).toBe(true);
      for (const { from, to, name, year } of periods)
        expect(Math.max(room.emsOf(name), room.emsOf(year)) * room.size * axisShare).toBeLessThan(to - from);
    });
    fc.assert(holds, { seed: 7, numRuns: 300 });
  });

  it.each([
    ['2026-03-05', '2026-03-04'],
    ['2026-02-30', '2026-03-04'],
    ['2026-03-01', 'soon'],
  ])('is refused with a bar from %s to %s', async (start, end) => {
    await expect(writeDocument(alone(timelineOf('Plan', ['Draft', start, end])), 'md')).rejects.toThrow(
      'In the timeline "Plan", "Draft" needs a first and a last day',
    );
  });

  it('says that it was not drawn when it has no bars', async () => {
    const { notices } = await writeDocument(alone(timelineOf('Plan')), 'docx');
    expect(notices.map(({ code }) => code)).toEqual(['empty_chart']);
  });
});
