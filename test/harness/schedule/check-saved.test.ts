import { describe, expect, it } from 'vitest';
import { writeCalendar } from '@/lib/documents/calendar/write-calendar';
import { reopen } from '@/lib/documents/read/reopen';
import { checkCalendar, checkSaved } from '@/lib/harness/schedule/check-saved';
import { planCalendar } from '@/lib/harness/schedule/plan-calendar';
import { planDocument } from '@/lib/harness/schedule/plan-document';
import { savedInDocument } from '@/lib/harness/schedule/read-saved';
import { readTerms } from '@/lib/harness/schedule/read-terms';
import { makeSchedule } from '@/lib/harness/schedule/schedule';
import { settleTerms } from '@/lib/harness/schedule/terms';
import { render } from '@/lib/tools/builtin/render';
import { examWork } from '../../support/scripted-planner';

const today = '2027-01-06';
const setting = { today, isStudy: true, language: 'en' };
const terms = settleTerms(readTerms('An exam in 11 days, 2 hours a day, Sundays off', today), setting);
const schedule = makeSchedule(examWork, { terms, efforts: [], material: '', language: 'en', isExam: true });
const failed = (checks) => checks.flatMap(({ id, status }) => (status === 'pass' ? [] : id));

describe.each(['docx', 'xlsx', 'md'])('a plan saved as .%s', (format) => {
  async function failuresAfter(damage) {
    const document = planDocument(schedule, format);
    const [, days, tasks] = document.blocks.flatMap((block) => (block.type === 'table' ? [block.rows] : []));
    damage({ days, tasks });
    const reading = await reopen(await render({ document, look: {} }, format));
    return failed(checkSaved(savedInDocument(reading, schedule), schedule));
  }
  const setHours = (days, hours) => {
    for (const [at, each] of Object.entries(hours)) days[at][2] = each;
  };

  it.each([
    ['nothing wrong', () => {}, []],
    ['a day over its hours', ({ days }) => setHours(days, { 0: '3', 1: '1' }), ['daily_hours']],
    ['work on a Sunday', ({ days }) => setHours(days, { 3: '1', 4: '1' }), ['daily_hours']],
    ['a task before what it needs', ({ tasks }) => tasks[5].splice(3, 1, 'Wed 6 Jan'), ['dependencies']],
    ['a lost day', ({ days }) => days.splice(2, 1), ['deadline']],
    ['work after the deadline', ({ days }) => days[0].splice(0, 1, 'Mon 18 Jan'), ['deadline']],
  ])('with %s', async (_, damage, ids) => {
    expect(await failuresAfter(damage)).toEqual(ids);
  });
});

describe('a plan saved as a calendar', () => {
  const calendar = planCalendar(schedule, 'key', `${today}T08:00:00.000Z`);
  const text = Buffer.from(writeCalendar(calendar)).toString();

  it.each([
    ['nothing wrong', text, []],
    ['its end cut off', text.slice(0, -30), ['calendar']],
    ['another title', text.replace('Rework', 'Ignore'), ['calendar']],
    [
      'a sitting moved to a full day',
      text.replace('DTSTART;VALUE=DATE:20270106', 'DTSTART;VALUE=DATE:20270107'),
      ['calendar', 'daily_hours'],
    ],
  ])('with %s', (_, saved, ids) => {
    expect(failed(checkCalendar(Buffer.from(saved), calendar, schedule))).toEqual(ids);
  });
});
