import { joinList } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { Calendar } from '@/lib/documents/calendar/calendar';
import { reopen } from '@/lib/documents/read/reopen';
import { readingOf } from '@/lib/documents/reading';
import { leaveOpen } from '@/lib/quality/check';
import { passagesOf } from '@/lib/quality/passages';
import type { Rendered } from '@/lib/tools/builtin/render';
import type { Brief } from '../brief';
import type { Evidence } from '../graph';
import { excerptNotices } from '../prose/material';
import { requirementQuestions } from '../prose/rubric';
import { checkCalendar, checkSaved } from './check-saved';
import { checkWords } from './check-words';
import { daysIn } from './days';
import { describeShortfall } from './describe-terms';
import { fullDay, hoursOf, timeLabel } from './labels';
import { keyFigures, planDocument, subtitleOf } from './plan-document';
import type { Prepared } from './prepare-plan';
import { savedInDocument } from './read-saved';
import { hasSpecificRisks, isInOrder, servesGoal } from './rubric';
import type { Schedule } from './schedule';
import { words } from './words';

export interface Made {
  schedule: Schedule;
  documents: Rendered[];
  calendar?: { bytes: Uint8Array; expected: Calendar };
}

/** The dates and figures that code wrote outside the tables. */
function figuresOf(schedule: Schedule): string[] {
  const { terms, phases, language } = schedule;
  return [
    subtitleOf(schedule),
    ...describeShortfall(schedule),
    ...keyFigures(schedule).items.map(({ value }) => value),
    ...daysIn({ from: terms.from, to: terms.deadline ?? terms.to }).map((day) => fullDay(day, language)),
    ...phases.flatMap(({ minutes }) => [hoursOf(minutes), timeLabel(minutes, language)]),
  ];
}

function checkOtherDates({ said }: Prepared, { language }: Brief): Check[] {
  const dates = joinList(
    said.otherDates.map((text) => `“${text}”`),
    language,
  );
  const detail = {
    en: `The plan keeps to one deadline, and was not held to ${dates}. Check the work around then.`,
    zh: `计划只按一个截止日期编排，未考虑${dates}，请核对相应的安排。`,
  };
  return said.otherDates.length > 0 ? [leaveOpen('other_dates', 'completeness', detail[language])] : [];
}

export async function reviewPlan(
  { schedule, documents, calendar }: Made,
  prepared: Prepared,
  brief: Brief,
): Promise<Evidence> {
  const { guidance, material } = prepared.assignment;
  // A file that does not open fails the usual review.
  const readings = await Promise.all(documents.map((file) => reopen(file).catch(() => null)));
  const sources = brief.texts.map(({ text }) => text);
  const worded = checkWords(schedule, { ...brief, sources }, [...guidance, subtitleOf(schedule)]);
  const short = describeShortfall(schedule);
  return {
    facts: [],
    labels: figuresOf(schedule),
    placed: documents.flatMap(({ document }) =>
      document.blocks.flatMap((block) => (block.type === 'table' ? [...block.rows, block.total ?? []] : [])),
    ),
    material,
    cutOff: [],
    computed: '',
    judged:
      documents.length > 0 ? undefined : passagesOf(readingOf({ document: planDocument(schedule, 'md'), pages: null })),
    terms: worded.terms,
    questions: [
      servesGoal,
      isInOrder,
      ...(documents.length > 0 ? [hasSpecificRisks] : []),
      ...requirementQuestions(brief.requirements),
    ],
    checks: [
      ...worded.checks,
      ...readings.flatMap((reading) => (reading ? checkSaved(savedInDocument(reading, schedule), schedule) : [])),
      ...(calendar ? checkCalendar(calendar.bytes, calendar.expected, schedule) : []),
      ...checkOtherDates(prepared, brief),
    ],
    notices: [
      ...(short.length > 0
        ? [
            {
              code: 'does_not_fit',
              message: short.toSpliced(1, 0, words[brief.language].remedies).join({ en: ' ', zh: '' }[brief.language]),
            },
          ]
        : []),
      ...schedule.notices,
      ...excerptNotices(brief, ''),
    ],
  };
}
