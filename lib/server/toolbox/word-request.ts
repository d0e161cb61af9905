import { detectLanguage, type Language, type Phrase } from '@/lib/core/language';

/** What a caller says of a file that Octavo's model is to write. */
export interface Order {
  title: string;
  about?: string;
  count?: number;
  style?: string;
}

const kinds = {
  document: ({ title }) => ({ en: `Write a document titled “${title}”.`, zh: `写一份文档，标题为“${title}”。` }),
  table: ({ title }) => ({ en: `Make a table titled “${title}”.`, zh: `做一份表格，标题为“${title}”。` }),
  deck: ({ title, count }) => ({
    en: `Make a presentation titled “${title}”.${count ? ` ${count} slides.` : ''}`,
    zh: `做一份演示文稿，标题为“${title}”。${count ? `共${count}页。` : ''}`,
  }),
  outline: ({ title, count }) => ({
    en: `Write an outline for a talk titled “${title}”.${count ? ` It has exactly ${count} sections.` : ''} Each section is what one slide says, as short bullet points.`,
    zh: `写一份演讲提纲，标题为“${title}”。${count ? `正好${count}个部分。` : ''}每个部分是一页幻灯片的内容，用简短的要点列出。`,
  }),
} satisfies Record<string, (order: Order) => Phrase>;
export type Kind = keyof typeof kinds;

const languageOf = (...texts: (string | undefined)[]): Language => detectLanguage(texts.join('\n')) ?? 'en';
const lines = (...all: (string | undefined)[]): string => all.filter(Boolean).join('\n');

export function styleLine(style: string | undefined, beside: string): string | undefined {
  return style && { en: `Style: ${style}`, zh: `风格：${style}` }[languageOf(beside)];
}

/** The request that a person would have typed, in the language of its arguments. */
export function wordRequest(kind: Kind, order: Order): string {
  const { title, about, style } = order;
  return lines(kinds[kind](order)[languageOf(title, about)], about, styleLine(style, lines(title, about)));
}

export function wordPlan({ goal, timeframe, context }: { goal: string; timeframe?: string; context?: string }): string {
  const label = { en: 'Timeframe: ', zh: '期限：' }[languageOf(goal, timeframe, context)];
  return lines(goal, timeframe && label + timeframe, context);
}
