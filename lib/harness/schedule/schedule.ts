import { joinList, type Language, type Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { sum } from '@/lib/core/sum';
import type { Work } from '@/lib/tools/builtin/plan-work';
import type { Span } from './days';
import { fixHours } from './fix-hours';
import { timeLabel } from './labels';
import { type Layout, layOut } from './lay-out';
import { orderTasks } from './order-tasks';
import type { Effort } from './read-terms';
import type { Terms } from './terms';

export interface Placed {
  /** All that it needs, whether or not there is room. */
  minutes: number;
  /** The days of its first and last work; null when none of it found room. */
  span: Span | null;
  isWhole: boolean;
}

export interface Task extends Placed {
  title: string;
  phase: string;
  /** Places of earlier tasks. */
  needs: number[];
}

/** A plan with its dates. Tasks are in the order that they are done. */
export interface Schedule extends Omit<Layout, 'minutes'>, Pick<Work, 'title' | 'goal' | 'risks'> {
  language: Language;
  isExam: boolean;
  tasks: Task[];
  phases: (Placed & { name: string; milestone: string })[];
  notices: Notice[];
}

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const unnumbered =
  /^(?:(?:phase|stage|week|day|step|task)s? [\d–-]+|第?[\d一二三四五六]+(?:阶段|周|天)|阶段[\d一二三四五六]) ?(?:[:：、]|(?<!\d)[.–—-]|[.–—-](?!\d)) ?|^\d{1,2}[.、] ?(?!\d)/i;
const asName = (text: string): string =>
  oneLine(text)
    .replace(unnumbered, '')
    .replace(/[.。]$/, '');

export function makeSchedule(
  work: Work,
  given: { terms: Terms; efforts: readonly Effort[]; material: string; language: Language; isExam: boolean },
): Schedule {
  const { language, isExam } = given;
  const names = work.phases.map(({ name }) => asName(name));
  const drafts = work.phases
    .flatMap(({ tasks }, phase) => tasks.map((task) => ({ ...task, title: asName(task.title), phase })))
    .filter(({ title }) => title !== '');
  const estimated = fixHours(drafts, { ...given, phases: names });
  const { order, needs, unknown, circular } = orderTasks(estimated);
  const ordered = order.flatMap((at) =>
    estimated.slice(at, at + 1).map((task) => ({ ...task, needs: needs[at] ?? [] })),
  );
  const { minutes, ...layout } = layOut(ordered, given.terms);

  function placed(isOwn: (task: number) => boolean): Placed {
    const own = layout.sessions.filter(({ task }) => isOwn(task));
    const [first, last] = [own[0], own.at(-1)];
    const whole = sum(minutes.filter((_, task) => isOwn(task)));
    const span = first && last ? { from: first.day, to: last.day } : null;
    return { minutes: whole, span, isWhole: sum(own.map((session) => session.minutes)) === whole };
  }
  const sentence = (text: string): string =>
    oneLine(text).replace(/(?<=[^.。!！?？])$/, { en: '.', zh: '。' }[language]);

  const quoted = (places: readonly number[]): string =>
    joinList(
      [...new Set(places)].map((at) => `“${estimated[at]?.title}”`),
      language,
    );
  const [before, after] = [ordered.map((task) => task.minutes), minutes].map((all) =>
    timeLabel(sum(all.filter((_, at) => !ordered[at]?.isFixed)), language),
  );
  const notices: [code: string, applies: boolean, message: Phrase][] = [
    [
      'hours_scaled',
      before !== after,
      {
        en: `The model’s estimates came to ${before}, and were scaled to ${after} for the time available.`,
        zh: `模型估计需要 ${before}，已按可用时间调整为 ${after}。`,
      },
    ],
    [
      'unknown_need',
      unknown.length > 0,
      {
        en: `${quoted(unknown)} needed a task that is not in the plan. That need was dropped.`,
        zh: `${quoted(unknown)}的前置任务不在计划中，已忽略这一依赖。`,
      },
    ],
    [
      'circular_need',
      circular.length > 0,
      {
        en: `The needs of ${quoted(circular.map(({ task }) => task))} ran in a circle, so the listed order decides.`,
        zh: `${quoted(circular.map(({ task }) => task))}的依赖关系构成循环，已按列出的顺序安排。`,
      },
    ],
  ];
  return {
    ...layout,
    language,
    isExam,
    title: oneLine(work.title) || { en: 'Plan', zh: '计划' }[language],
    goal: sentence(work.goal),
    risks: work.risks
      .map(({ risk, response }) => ({ risk: asName(risk), response: sentence(response) }))
      .filter(({ risk }) => risk !== ''),
    tasks: ordered.map(({ title, phase, needs }, at) => ({
      title,
      phase: names[phase] ?? '',
      needs: needs.map((need) => order.indexOf(need)).sort((a, b) => a - b),
      ...placed((task) => task === at),
    })),
    phases: [...new Set(ordered.map(({ phase }) => phase))].map((phase) => ({
      name: names[phase] ?? '',
      milestone: asName(work.phases[phase]?.milestone ?? ''),
      ...placed((task) => ordered[task]?.phase === phase),
    })),
    notices: notices.flatMap(([code, applies, message]) => (applies ? { code, message: message[language] } : [])),
  };
}
