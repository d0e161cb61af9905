import { chineseNumber, englishNumber, readNumber, scaleOf } from '@/lib/core/number-words';
import type { CountRequirement } from '@/lib/core/requirement';
import { keywordsOf } from '@/lib/core/text';
import { clausesOf, mainObject } from './main-object';

const atMost =
  "under|at most|up to|within|max(?:imum)?(?: of)?|(?:less|fewer|shorter) than|(?:no|not|n['’]t)(?: be| go| to)? (?:(?:more|longer) than|over|exceed(?:ing)?)|[不别][要能得可]?(?:超过|多于)|最多|少于";
const atLeast =
  'at least|over|min(?:imum)?(?: of)?|(?:more|longer) than|(?:no|not) (?:less|fewer|shorter) than|不[要能得可]?[少低]于|至少|超过';
const amount = (name: string): string =>
  `(?<${name}>\\d[\\d,.]{0,14}|${chineseNumber}|${englishNumber})(?<${name}Scale>[千万]| thousand)?`;
const unitWords = {
  words: 'words?\\b|个?字(?![段母符])',
  slides: '(?:content )?slides?\\b|[页张](?=[^，。]*(?:PPT|幻灯片|演示)|以[内上下]|左右|$)',
};
const besidesCover =
  /\b(?:not counting|excluding|besides|plus|after|apart from|in addition to) (?:the |a )?(?:cover|title)|(?:不[算含]|不包[括含]|除了?|另?加)封面|封面(?:之外|以外|除外|另算|不算)/i;
const filler =
  'keep make should must long length total about around roughly approximately but 字数 篇幅 全文 长度 控制 控制在 左右 约 大约 要求 要 总 共';

/** A smaller number is about a title or a line. */
export const leastWords = 20;

/** Nobody who asks for 500 words counts them; a number of slides is meant exactly. */
export function roughly(count: number, unit: keyof typeof unitWords): { min: number; max: number } {
  const slack = unit === 'words' ? 0.2 : 0;
  return { min: Math.floor(count * (1 - slack)), max: Math.ceil(count * (1 + slack)) };
}

function readCount(clause: string, unit: keyof typeof unitWords, object: string, cover = 0): CountRequirement | [] {
  const pattern = `(?:(?<most>${atMost})|(?<least>${atLeast})|between)? ?(?<![第\\d])${amount('low')}(?: ?(?:[-–~到至]|to|(?<=between \\S+ )and) ?${amount('high')})?[ -]?(?:${unitWords[unit]})(?:(?<within>以内|以下|之内| or (?:less|fewer)| max(?:imum)?| at most)|(?<beyond>以上| or more| min(?:imum)?))?`;
  const match = new RegExp(pattern, 'i').exec(clause);
  if (!match?.groups) return [];
  // "Each section in 100 words" and "entries must have 2,000 words" set no limit on the document.
  const fillers = keywordsOf(filler);
  const rest = keywordsOf(clause.replace(match[0], ' ')).filter((word) => !fillers.includes(word));
  const inMainClause =
    object !== '' && clause.includes(object) && !/\b(?:saying|that|telling)\b/.test(clause.slice(0, match.index));
  const isExact = unit === 'slides' && (besidesCover.test(clause) || /\bexactly\b|正好|恰好/i.test(clause));
  if (
    /\b(?:each|every|per)\b|每|一[个项条点].{1,5}一[页张]/i.test(clause) ||
    (!inMainClause && !isExact && rest.length > 1)
  )
    return [];

  const { most, least, low = '', lowScale, high, highScale, within, beyond } = match.groups;
  // The 千 of 3到5千字 is said of both ends.
  const sharedScale = high && readNumber(low) < readNumber(high) ? highScale : undefined;
  const count = readNumber(low) * scaleOf(lowScale ?? sharedScale) + cover;
  if (unit === 'words' && count < leastWords) return [];
  const base = { kind: 'count' as const, unit, quote: cover && isExact ? clause : match[0].trim() };
  if (high) return { ...base, min: count, max: readNumber(high) * scaleOf(highScale) + cover };
  if (most || within) return { ...base, min: null, max: count };
  if (least || beyond) return { ...base, min: count, max: null };
  return { ...base, ...roughly(count, unit) };
}

/** How long the request wants the document to be. */
export function readCounts(wording: string): CountRequirement[] {
  const object = mainObject(wording);
  const cover = Number(besidesCover.test(wording));
  return clausesOf(wording).flatMap((clause) =>
    [readCount(clause, 'words', object), readCount(clause, 'slides', object, cover)].flat(),
  );
}
