import type { Phrase } from '@/lib/core/language';
import { hidesAddress } from './inlines';
import type { Inline } from './tree';

/** What the plain-text writer sets and its reader looks for. */
export const underlines = { 1: '=', 2: '-', 3: '.', 4: '~' } as const;

export const chartMarks: Phrase = { zh: '[图]', en: '[Chart]' };

export const pictureMarks: Phrase = { zh: '[图片]', en: '[Picture]' };

/** In a chart of several series, each stands under its category, after this. */
export const seriesMark = '  - ';

/** The line under a header, and over a footer. */
export const marginRule = '--';

const scripts = {
  super: { from: '0123456789+-−=()ni ', to: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ ', mark: '^' },
  sub: { from: '0123456789+-−=() ', to: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ', mark: '_' },
};

/** For places that hold no styles, where 10² must not become 102, nor a struck-out price a valid one. */
export function markedText(content: readonly Inline[]): string {
  return content
    .map(({ text, script, strike }) => {
      const shown = script ? scriptText(text, script) : text;
      return strike ? shown.replace(/\S(?:.*\S)?/g, '~~$&~~') : shown;
    })
    .join('');
}

/** `markedText`, with the address of each link after its words. */
export function linkedText(content: readonly Inline[]): string {
  let words = '';
  return markedText(
    content.flatMap((inline, at) => {
      const { link, text } = inline;
      words = content[at - 1]?.link === link ? words + text : text;
      if (!link || content[at + 1]?.link === link || !hidesAddress({ link, text: words })) return inline;
      return [inline, { text: ` (${link.replace(/^mailto:/i, '')})` }];
    }),
  );
}

function scriptText(text: string, script: 'super' | 'sub'): string {
  const { from, to, mark } = scripts[script];
  const characters = [...text];
  if (characters.every((each) => from.includes(each))) return characters.map((each) => to[from.indexOf(each)]).join('');
  // 1st, [3] and ® read rightly on the line.
  if (/^(?:st|nd|rd|th|\[.*\]|[^\p{L}\p{N}]+)$/u.test(text.trim())) return text;
  return characters.length > 1 ? `${mark}(${text})` : mark + text;
}
