import fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, it } from 'vitest';
import { sum } from '@/lib/core/sum';
import { writeCalendar } from '@/lib/documents/calendar/write-calendar';
import { toText } from '@/lib/documents/to-text';
import { checkCalendar } from '@/lib/harness/schedule/check-saved';
import { planCalendar } from '@/lib/harness/schedule/plan-calendar';
import { planDocument } from '@/lib/harness/schedule/plan-document';
import { makeSchedule } from '@/lib/harness/schedule/schedule';
import { workOf } from '../../support/scripted-planner';

// The calendar is worked out afresh here, so that a fault in the product's own arithmetic cannot hide.
const dayAt = (offset) => new Date(Date.UTC(2027, 11, 1 + offset)).toISOString().slice(0, 10);
const whole = (min, max) => fc.integer({ min, max });

function allowed(day, { from, to, minutes, restDays }) {
  const isFree = day < from || day > to || restDays.some((rest) => rest.from <= day && day <= rest.to);
  return isFree ? 0 : minutes[(new Date(day).getUTCDay() + 6) % 7];
}

const calendars = fc
  .record({
    start: whole(0, 90),
    days: whole(1, 100),
    minutes: fc.array(fc.constantFrom(0, 20, 25, 45, 60, 90, 120, 137, 480), { minLength: 7, maxLength: 7 }),
    rests: fc.array(fc.tuple(whole(0, 100), whole(0, 9)), { maxLength: 3 }),
    opens: fc.constantFrom(undefined, 9 * 60, 23 * 60),
  })
  .map(({ start, days, minutes, rests, opens }) => ({
    from: dayAt(start),
    to: dayAt(start + days - 1),
    deadline: dayAt(start + days),
    minutes,
    restDays: rests.map(([at, length]) => ({ from: dayAt(start + at), to: dayAt(start + at + length) })),
    times: minutes.map(() => opens),
    assumed: [],
  }))
  .filter((terms) => Array.from({ length: 200 }, (_, at) => allowed(dayAt(at), terms)).some(Boolean));

/** Needs may point forward, at the task itself or at nothing, and hours may be absurd. */
const drafts = fc.array(
  fc.record({
    hours: fc.constantFrom(-1, 0, 0.1, 0.75, 1, 2.5, 6, 13, 40),
    needs: fc.array(whole(1, 14), { maxLength: 3 }),
  }),
  { minLength: 1, maxLength: 12 },
);
const totals = fc.option(whole(12, 12_000), { nil: undefined, freq: 2 });

function forEveryPlan(holds, given = drafts) {
  const property = fc.property(calendars, given, totals, (terms, tasks, total) => {
    const rows = tasks.map(({ hours, needs }, at) => [`Job ${at + 1}`, hours, ...needs]);
    const work = workOf('Plan', 'Goal', [['Phase', 'Done', ...rows]], []);
    const efforts = total ? [{ label: '', quote: '', amount: total }] : [];
    holds(makeSchedule(work, { terms, efforts, material: '', language: 'en', isExam: true }), { terms, tasks, total });
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
}

const minutesOf = (items) => sum(items.map(({ minutes }) => minutes));

it('gives no day more than its hours, and a rest day or a day past the end none', () => {
  forEveryPlan(({ sessions }, { terms }) => {
    expect(sessions.length).toBeGreaterThan(0);
    const over = sessions.filter(
      ({ day }) => minutesOf(sessions.filter((each) => each.day === day)) > allowed(day, terms),
    );
    expect(over).toEqual([]);
  });
});

it('starts no task before those that it needs are finished', () => {
  // A task may need any of a lower rank, wherever that is listed.
  const ranked = fc.array(fc.tuple(whole(0, 5), whole(1, 12), fc.array(whole(0, 11), { maxLength: 4 })), {
    minLength: 2,
    maxLength: 12,
  });
  const acyclic = ranked.map((all) =>
    all.map(([rank, hours, needs]) => ({
      hours,
      needs: needs.filter((at) => all[at]?.[0] < rank).map((at) => at + 1),
    })),
  );
  forEveryPlan(({ sessions, tasks }, given) => {
    const titles = sessions.map(({ task }) => tasks[task].title);
    expect(sessions.map(({ day }) => day)).toEqual(sessions.map(({ day }) => day).sort());
    for (const [at, { needs }] of given.tasks.entries()) {
      const begun = titles.indexOf(`Job ${at + 1}`);
      for (const need of begun < 0 ? [] : needs) {
        const before = sessions.slice(0, begun).filter((_, place) => titles[place] === `Job ${need}`);
        expect(minutesOf(before)).toBe(tasks.find(({ title }) => title === `Job ${need}`).minutes);
      }
    }
  }, acyclic);
});

it('loses no task and no minute: each is on a day or in the shortfall', () => {
  forEveryPlan(({ sessions, tasks, phases, shortfall }, given) => {
    expect(tasks.filter(({ minutes }) => minutes > 0)).toHaveLength(given.tasks.length);
    expect(minutesOf(tasks)).toBe(given.total ?? minutesOf(phases));
    expect(minutesOf(sessions) + (shortfall?.minutes ?? 0)).toBe(minutesOf(tasks));
  });
});

it('never passes its deadline in silence, and offers only remedies that work', () => {
  const outcomes = new Set();
  forEveryPlan((schedule, { terms }) => {
    const room = (some) =>
      sum(Array.from({ length: 1300 }, (_, at) => (at < 200 || some.to > terms.to ? allowed(dayAt(at), some) : 0)));
    const needed = minutesOf(schedule.tasks);
    const fits = needed <= room(terms);
    outcomes.add(fits);
    expect(toText(planDocument(schedule, 'md')).includes('The work does not fit')).toBe(!fits);
    const calendar = planCalendar(schedule, 'key', '2027-11-30T08:00:00.000Z');
    const failed = checkCalendar(writeCalendar(calendar), calendar, schedule).filter(({ status }) => status === 'fail');
    expect(failed.map(({ id }) => id)).toEqual(fits ? [] : ['deadline']);
    const { daily, lastDay } = schedule.shortfall ?? {};
    if (daily)
      expect(room({ ...terms, minutes: terms.minutes.map((each) => each && daily) })).toBeGreaterThanOrEqual(needed);
    if (lastDay) expect(room({ ...terms, to: lastDay })).toBeGreaterThanOrEqual(needed);
  });
  expect(outcomes.size).toBe(2);
});

it('writes a calendar in which another parser finds every sitting', () => {
  forEveryPlan((schedule, { terms }) => {
    const text = Buffer.from(writeCalendar(planCalendar(schedule, 'key', '2027-11-30T08:00:00.000Z'))).toString();
    const events = ICAL.Component.fromString(text)
      .getAllSubcomponents('vevent')
      .map((each) => new ICAL.Event(each));
    expect(events.pop().startDate.toString()).toBe(terms.deadline);
    if (terms.times[0] === undefined)
      expect(events.map(({ startDate }) => startDate.toString())).toEqual(schedule.sessions.map(({ day }) => day));
    else
      expect(events.map(({ duration }) => duration.toSeconds() / 60)).toEqual(
        schedule.sessions.map(({ minutes }) => minutes),
      );
  });
});

it('takes a task’s own number off its name, and never half of one', () => {
  const titles = ['Day 1-3: Read', 'Week 2 - Drill', 'Week 1-2 Foundations', 'Task 1.2 essay'];
  const work = workOf('Plan', 'Pass', [['All', 'Done', ...titles.map((title) => [title, 1])]], []);
  const [terms] = fc.sample(calendars, 1);
  const { tasks } = makeSchedule(work, { terms, efforts: [], material: '', language: 'en', isExam: false });
  expect(tasks.map(({ title }) => title)).toEqual(['Read', 'Drill', 'Week 1-2 Foundations', 'Task 1.2 essay']);
});
