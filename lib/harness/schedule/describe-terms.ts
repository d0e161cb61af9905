import type { Language, Phrase } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import { addDays, everyWeekday } from './days';
import { fullDay, spanLabel, timeLabel, weekdaysLabel } from './labels';
import type { Schedule } from './schedule';
import { minutesIn, type Terms } from './terms';

/** "2 h a day", or "1 h on weekdays, 4 h on weekends". */
export function describePace({ minutes }: Terms, language: Language): string {
  const parts = [...new Set(minutes.filter(Boolean))].map((each) => {
    const days = everyWeekday.filter((day) => minutes[day] === each);
    const [time, on] = [timeLabel(each, language), weekdaysLabel(days, language)];
    return days.length === 7
      ? { en: `${time} a day`, zh: `每天 ${time}` }
      : { en: `${time} a day on ${on}`, zh: `${on}每天 ${time}` };
  });
  return parts.map((part) => part[language]).join({ en: '; ', zh: '，' }[language]);
}

export function describeAssumptions({ terms, language }: Schedule, today: string): string[] {
  const [from, pace] = [fullDay(terms.from, language), describePace(terms, language)];
  const span = spanLabel(terms, language, fullDay);
  const when = terms.from === today ? { en: 'today', zh: '今天' } : { en: 'tomorrow', zh: '明天' };
  const phrases: Record<Terms['assumed'][number], Phrase> = {
    start: {
      en: `No start was given, so the plan starts ${when.en}, ${from}.`,
      zh: `未指定开始日期，从${when.zh}（${from}）开始。`,
    },
    late_start: {
      en: `The start has passed, so the plan starts today, ${from}.`,
      zh: `开始日期已过，从今天（${from}）开始。`,
    },
    length: {
      en: `No timeframe was given, so it runs as long as the work takes: ${span}.`,
      zh: `未指定期限，按工作量排至 ${fullDay(terms.to, language)}。`,
    },
    weekends: { en: 'No rest days were given, so weekends are free.', zh: '未指定休息日，按周末休息安排。' },
    hours: { en: `No hours were given, so it assumes up to ${pace}.`, zh: `未指定投入时间，按${pace}以内安排。` },
  };
  return terms.assumed.map((name) => phrases[name][language]);
}

/** What is short, and then each change that would make the work fit. Empty when it fits. */
export function describeShortfall({ terms, shortfall, tasks, language }: Schedule): string[] {
  if (!shortfall) return [];
  const time = (minutes: number): string => timeLabel(minutes, language);
  const [needed, available] = [time(sum(tasks.map(({ minutes }) => minutes))), time(minutesIn(terms, terms))];
  const { daily, lastDay, minutes } = shortfall;
  const end = fullDay(terms.to, language);
  const later = lastDay && fullDay(addDays(lastDay, Number(terms.deadline === addDays(terms.to, 1))), language);
  const phrases = [
    {
      en: `The work needs ${needed}, and there is only ${available} up to ${end}.`,
      zh: `全部任务需要 ${needed}，而到 ${end}为止只有 ${available}。`,
    },
    daily && { en: `Work ${time(daily)} on each working day.`, zh: `把每天的时间增加到 ${time(daily)}。` },
    later && { en: `Move the deadline to ${later}.`, zh: `把截止日期推迟到 ${later}。` },
    { en: `Drop ${time(minutes)} of the work.`, zh: `删减 ${time(minutes)}的任务。` },
  ];
  return phrases.flatMap((phrase) => (phrase ? phrase[language] : []));
}
