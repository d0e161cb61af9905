import { OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import type { Work, WorkAssignment } from '@/lib/tools/builtin/plan-work';
import type { Brief } from '../brief';
import { materialFor } from '../prose/material';
import { addModelTerms, openQuestions } from './add-model-terms';
import { daysIn } from './days';
import { describeAssumptions, describePace } from './describe-terms';
import { minutesOf } from './fix-hours';
import { hoursOf } from './labels';
import { examWords, type Said } from './read-terms';
import { makeSchedule, type Schedule } from './schedule';
import { type ScheduleInput, termsOf } from './schedule-input';
import { minutesIn, minutesOn, settleTerms, type Terms } from './terms';

export interface Prepared extends ScheduleInput {
  said: Said;
  assignment: WorkAssignment;
  /** The work on days, with all that was assumed or changed on the way. */
  scheduleOf(work: Work): Schedule;
}

function guidanceFor(said: Said, terms: Terms, { requirements }: Brief): string[] {
  const days = daysIn(terms).filter((day) => minutesOn(day, terms) > 0).length;
  const hours = hoursOf(minutesIn(terms, terms));
  const named = requirements.flatMap((each) => (each.kind === 'contains' ? each.value : []));
  const unknown = openQuestions(said);
  return [
    terms.assumed.includes('length')
      ? `No timeframe is known. The pace is ${describePace(terms, 'en')}: give each task the hours that it really needs.`
      : `There are ${hours} hours in all, over ${days} working days. The tasks' hours should add up to ${terms.assumed.includes('hours') ? 'no more than' : 'about'} that.`,
    ...said.efforts.map((effort) => {
      const given = hoursOf(minutesOf(effort, terms));
      return effort.label
        ? `The request fixes ${given} hours for this, with the hours_quote "${effort.quote}".`
        : `Whatever the time available, the request fixes the whole work at ${given} hours.`;
    }),
    ...(named.length > 0 ? [`Each of these must stand, word for word, in a task's title: ${named.join('; ')}.`] : []),
    ...(unknown.length > 0 ? [`Unknown terms: ${unknown.join(', ')}.`] : []),
  ];
}

export function preparePlan(brief: Brief): Prepared {
  const { schedule: input, wording, request, language } = brief;
  if (!input) throw new OctavoError('internal', 'A plan was asked for without its calendar.');
  const { setting, said, terms } = termsOf(input, wording, language);
  const tasks = Math.round(Math.min(20, Math.max(2, 2 * Math.sqrt(minutesIn(terms, terms) / 60))));
  const material = brief.texts.map(({ text }) => text).join('\n');

  function scheduleOf(work: Work): Schedule {
    const read = addModelTerms(said, work.terms, wording, setting);
    const isExam = examWords.test(wording) && read.said.endsBefore === true;
    const schedule = makeSchedule(work, {
      terms: settleTerms(read.said, setting),
      efforts: said.efforts,
      material,
      language,
      isExam,
    });
    const assumed = [
      ...read.taken.map(
        ({ quote, meaning }) =>
          ({ en: `The model read “${quote}” as “${meaning}”.`, zh: `模型把“${quote}”理解为“${meaning}”。` })[language],
      ),
      ...describeAssumptions(schedule, setting.today),
    ].map((message): Notice => ({ code: 'assumed', message }));
    return { ...schedule, notices: [...assumed, ...schedule.notices] };
  }
  const assignment = {
    request,
    language,
    tasks,
    material: materialFor(brief, '', request),
    guidance: guidanceFor(said, terms, brief),
  };
  return { ...input, said, assignment, scheduleOf };
}
