import type { OutputFormat } from '@/lib/core/formats';
import { sum } from '@/lib/core/sum';
import type { Block, Document, Inline, KeyFigures, List } from '@/lib/documents/tree';
import { describePace, describeShortfall } from './describe-terms';
import { fullDay, hoursOf, shortDay, spanLabel } from './labels';
import { checklistTable, grainOf, periodTable, phaseTable } from './plan-tables';
import type { Schedule } from './schedule';
import { words } from './words';

function section(text: string, ...blocks: Block[]): Block[] {
  return [{ type: 'heading', level: 1, text }, ...blocks];
}

function bullets(lines: readonly Inline[][]): List {
  return { type: 'list', ordered: false, items: lines.map((content) => ({ content })) };
}

export function keyFigures({ terms, sessions, tasks, language, isExam }: Schedule): KeyFigures {
  const said = words[language];
  const end = terms.deadline ? (isExam ? said.exam : said.deadline) : said.lastDay;
  const items = [
    { label: end, value: shortDay(terms.deadline ?? terms.to, language) },
    { label: said.workingDays, value: String(new Set(sessions.map(({ day }) => day)).size) },
    { label: said.totalHours, value: hoursOf(sum(tasks.map(({ minutes }) => minutes))) },
    { label: said.tasks, value: String(tasks.length) },
  ];
  return { type: 'figures', items };
}

export function subtitleOf({ terms, language }: Schedule): string {
  return `${spanLabel(terms, language, fullDay)} · ${describePace(terms, language)}`;
}

export function planDocument(schedule: Schedule, format: OutputFormat): Document {
  const { title, goal, phases, risks, language } = schedule;
  const said = words[language];
  const [short, ...remedies] = describeShortfall(schedule);
  const warning: Block[] = [
    {
      type: 'paragraph',
      content: [{ text: short ?? '', bold: true }, { text: { en: ' ', zh: '' }[language] + said.remedies }],
      indent: false,
    },
    bullets(remedies.map((text) => [{ text }])),
  ];
  const bars = phases.flatMap(({ name, span }) => (span ? { label: name, start: span.from, end: span.to } : []));
  const lead = { en: ': ', zh: '：' }[language];
  const blocks: Block[] = [
    ...(short ? section(said.overrun, ...warning) : []),
    ...section(said.goal, { type: 'paragraph', content: [{ text: goal }], indent: false }, keyFigures(schedule)),
    ...section(said.timeline, { type: 'timeline', title: timelineTitle(schedule), bars }),
    ...section(said.phases, phaseTable(schedule)),
    ...section(said[grainOf(schedule, format)], periodTable(schedule, format)),
    ...section(said.checklist, checklistTable(schedule, format)),
    ...section(
      said.risks,
      bullets(risks.map(({ risk, response }) => [{ text: risk + lead, bold: true }, { text: response }])),
    ),
  ];
  // A page to pin up has no contents, unless they are asked for.
  return { title, subtitle: subtitleOf(schedule), language, contents: false, blocks };
}

function timelineTitle({ sessions, terms, language, shortfall }: Schedule): string {
  const [from, to] = [sessions[0]?.day ?? terms.from, sessions.at(-1)?.day ?? terms.to].map((day) =>
    shortDay(day, language),
  );
  if (shortfall) return { en: `Only this much can be done by ${to}`, zh: `到${to}只能完成这一部分` }[language];
  return { en: `The work runs from ${from} to ${to}`, zh: `${from}开始，${to}结束` }[language];
}
