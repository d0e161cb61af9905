import { countScripts, detectLanguage, type Language } from '@/lib/core/language';
import { escapeText } from '../../package/xml-tree';
import { type Inline, plainText } from '../../tree';
import { linkAddress } from '../link-address';
import type { Draft } from './draft';
import { type RunFormat, runProperties } from './properties';
import { styleIds } from './style-ids';
import { tag } from './tag';

/** The characters that Word takes from either font, as a run's hint says. */
const shared = /[\u00A1-\u02FF\u2010-\u27BF]/;
/** In Chinese text, a Latin word such as `it’s` or `café`. In English text, a quotation of Chinese. */
const foreign: Record<Language, RegExp> = {
  zh: /((?<![A-Za-z])[A-Za-z]*(?:(?:(?<=[A-Za-z])’(?=[A-Za-z])|[À-ÖØ-öø-ɏ])[A-Za-z]*)+)/,
  en: /([“‘]\p{Script=Han}[^“”‘’A-Za-z]*[”’])/u,
};

export function languageOf(text: string, usual: Language): Language {
  return usual === 'zh' && countScripts(text).han > 0 ? 'zh' : (detectLanguage(text) ?? usual);
}

export function run(text: string, format: RunFormat = {}): string {
  const lines = text.split('\n').map((line) => line && `<w:t xml:space="preserve">${escapeText(line)}</w:t>`);
  return text && tag('r', {}, runProperties(format), lines.join('<w:br/>'));
}

export function toRuns(content: string | readonly Inline[], draft: Draft, format: RunFormat = {}): string {
  const inlines = typeof content === 'string' ? [{ text: content }] : content;
  const whole = plainText(inlines);
  const language = shared.test(whole) ? languageOf(whole, draft.language) : 'en';
  const runsOf = (inline: Inline) => {
    const link = linkAddress(inline.link);
    const own: RunFormat = {
      characterStyle: link ? styleIds.link : inline.code ? styleIds.inlineCode : undefined,
      latin: link && inline.code ? draft.theme.fonts.code : undefined,
      bold: inline.bold || undefined,
      italic: inline.italic || undefined,
      strike: inline.strike || undefined,
      underline: inline.underline,
      script: inline.script,
      ...format,
    };
    const runs = inline.text
      .split(foreign[language])
      .map((text, at) => run(text, { ...own, isChinese: (at % 2 === 0) === (language === 'zh') && shared.test(text) }))
      .join('');
    return link ? tag('hyperlink', { 'r:id': draft.parts.link(link), history: 1 }, runs) : runs;
  };
  return inlines.map(runsOf).join('');
}

export function fieldMark(type: 'begin' | 'separate' | 'end'): string {
  return tag('r', {}, tag('fldChar', { fldCharType: type }));
}

export function fieldStart(code: string): string {
  const instruction = tag('r', {}, tag('instrText', { 'xml:space': 'preserve' }, ` ${code} `));
  return fieldMark('begin') + instruction + fieldMark('separate');
}

export function field(code: string, result: string): string {
  return fieldStart(code) + run(result) + fieldMark('end');
}
