import type { TemplateName, ThemeName } from '@/lib/core/look';
import { affirmed, mainObject } from './main-object';

const themes: [ThemeName, RegExp][] = [
  [
    'official',
    /公文|红头|GB\/?T ?9704|\b(?:chinese )?official (?:style|format|theme)\b|\bgovernment (?:style|format)\b/i,
  ],
  ['academic', /学术(?:风|格式|主题|样式)|论文格式|\bacademic (?:style|format|theme|look)\b/i],
  ['business', /商务(?:风|格式|主题|样式)|\bbusiness (?:style|theme|look)\b/i],
];

const templates: [TemplateName, RegExp][] = [
  ['minutes', /\bminutes$|(?:纪要|会议记录)$/i],
  ['contract', /\b(?:contract|agreement|nda)$|(?:合同|协议)书?$/i],
  ['notice', /\b(?:notice|announcement)$|(?:通知|公告|通报|通告|启事|请示|批复)书?$/i],
  ['letter', /\b(?:letter|e-?mail|invitation)$|(?:[信函]|邮件|假条|申请书?|证明)$/i],
  ['proposal', /\b(?:proposal|business case|bid)$|(?:方案|建议书|提案|策划书?|标书)$/i],
  ['plan', /\b(?:plan|roadmap)$|(?:计划|规划)书?$/i],
  ['report', /\b(?:report|paper|thesis|study|review)$|(?:报告|总结|论文)$/i],
];

/** The theme that a request or a `style` names in free words. A paper is academic unless it says otherwise. */
export function readTheme(wording: string): ThemeName | undefined {
  const named = themes.find(([, words]) => words.test(affirmed(wording)))?.[0];
  return (
    named ??
    (/\b(?:thesis|(?:research|term|academic) paper)$|论文$/i.test(mainObject(wording)) ? 'academic' : undefined)
  );
}

export function readTemplate(wording: string): TemplateName | undefined {
  return templates.find(([, genre]) => genre.test(mainObject(wording)))?.[0];
}

export function readColor(wording: string): string | undefined {
  return /(?:colou?r|色)[^#\n]{0,12}#([\da-f]{6})\b|#([\da-f]{6})\b[^#\n]{0,12}(?:colou?r|色)/i
    .exec(wording)
    ?.findLast(Boolean);
}

function asks(wording: string, part: RegExp): boolean | undefined {
  return part.test(wording) ? part.test(affirmed(wording)) : undefined;
}

export const readCover = (wording: string) =>
  asks(wording, /\b(?:cover|title) page\b|\b(?:with|no|without) (?:a )?cover\b(?! letter)|封面/i);

export const readContents = (wording: string) =>
  asks(wording, /\btable of contents\b|\bcontents page\b|\bagenda slide\b|(?<!产品|商品|文件|资产|根|子)目录/i);

const ownStationery =
  /\b(?:use|using|on|with|in|match|follow) (?:our|my|the|this) (?:[\w-]+ ){0,2}(?:letterhead|template|stationery)\b|\b(?:our|my) (?:[\w-]+ )?styles?\b|(?:按照?|依照|参照|[套使沿]?用)[^，。]{0,16}(?:模板|信纸|抬头|页眉)/i;
const styleOfFile =
  /\b(?:styles?|format(?:ting)?|look|layout|letterhead) (?:of|from|as) (?:FILE|(?:this|the attached)(?: file| document|$))|(?:按照?|依照|参照|[套使沿]?用) ?(?:FILE|附件|这[个份][^，。]{0,4}) ?的?(?:格式|样式|版式)/i;

/** Whether a clause takes the look of an attached file, whose name in it is FILE. "In the style of a memo" does not. */
export function borrowsLook(clause: string): boolean {
  return ownStationery.test(clause) || styleOfFile.test(clause);
}

export function mentionsLogo(wording: string): boolean {
  return /logo|标志|徽标|[校司院]徽|商标/i.test(wording);
}
