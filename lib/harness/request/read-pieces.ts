import type { OutputFormat } from '@/lib/core/formats';
import { readNumber } from '@/lib/core/number-words';
import { anyOf, commandStart, makes, makesZh, paper, paperZh, sentencesOf } from './instruction';
import { anyFormat, formatsNamedIn } from './read-formats';

/** A document that is asked for: its format, or null when it names none. */
export type Piece = OutputFormat | null;

const mostPieces = 10;
const verb = `(?:${makes}|give me|(?:i|we) (?:need|want)|i['’]d like|turn (?:this|it|these)(?: \\w+)? into)`;
const number = '(?:an?|one|two|three|four|five|six|\\d{1,2})';
const numberZh = '(?:[一两二三四五六]|\\d{1,2})';
const firstVerb = anyOf(`${commandStart}${verb} `, `${makesZh}|给我|我需?要(?=${numberZh})`);
const divider = new RegExp(
  [
    `(?:,? (?:and|plus|then|as well as)|[,;:])(?: then| also)? (?=(?:${verb} )?${number} |${makes} )`,
    `(?:[，；：,](?:以及|还有|外加)?|[、和及与+]|以及|还有|外加)(?:再|并|然后|另外|同时|最后){0,2} ?(?=${makesZh}|${numberZh}[份个封张篇]|word|excel|ppt)`,
  ].join('|'),
  'i',
);
const item = new RegExp(
  `^(?<verb>${verb} (?:me |us )?)?(?<count>${number}) (?<head>.{1,60}?)(?<tail>(?: (?:about|on|of|for|to|from|that|which|with|in|as|by|and|based|named|called|saved|(?:us|cover|show|list|includ|contain|summari[sz]|thank|invit)ing)\\b| ?[,.:;?!(…]| \\S+\\.[a-z]{2,4}\\b).*)?$`,
  'i',
);
const itemZh = new RegExp(
  `^(?<verb>${makesZh}|给我|我需?要)?成? ?(?:(?<count>${numberZh})? ?(?<unit>[份个封张篇]))?(?<head>[^，。：；,…（(]{1,40}?)(?<tail>(?:[，。：；,…（(]|(?<=${paperZh}|表|excel)(?:给|发给|用于|介绍|汇报|列出|记录)| ?[\\w-]+\\.[a-z]{2,4}\\b).*)?$`,
  'i',
);
const isPaper = anyOf(`\\b${paper}s?$`, `(?:${paperZh}|总结|计划)书?$`);
const isContent =
  /\b(?:summary|plan|brief|guide|sheet|table|list|tracker|budget|schedule)$|(?:表格?|清单|说明|摘要|明细)$/i;
const isContainer = /\b(?:files|documents)$|(?:文[件档]|PPT)$/i;
const endsInFormat = new RegExp(`${anyFormat}$`, 'i');
const onlyFormat = /^(?:pdf|markdown) ?(?:file|文件|文档)?$/i;
const opening = /^(?:[\p{P} ]+|(?:and|then|also|please|pls|just|you|first|now|help me|\w+ to) )/iu;
const isCopy = /\b(?:copy|version)\b|版本?$|副本/i;
// After one of these, "and a plan" may be a part of the document, its subject or its format.
const opensList = /\b(?:with|including|covering|containing|as|an?)\b|包[含括]|附|分为|格式|…/i;
const together =
  /\b(?:in|into|as) (?:one|a single|the same) (?:\w+ )?(?:file|doc|document|pdf)\b|(?:[在到成为]|合并)同?一[个份] ?(?:文件|文档|word|pdf)/i;

interface Item {
  head: string;
  tail: string;
  format: Piece;
  count: number;
  hasVerb: boolean;
}

function formatOf(words: string): Piece {
  const formats = formatsNamedIn(words);
  return formats.includes('pdf') ? 'pdf' : (formats[0] ?? null);
}

function readItem(part: string): Item {
  const match = item.exec(part) ?? (/\p{Script=Han}|^(?:word|excel|ppt)$/iu.test(part) ? itemZh.exec(part) : null);
  const { verb: own, count = '1', unit, head: words = '', tail = '' } = match?.groups ?? {};
  const head = words.split('的').at(-1)?.trim() ?? '';
  const format = formatOf(head) ?? formatOf(/^(?: (?:in|as) | ?[(（]).{0,15}/.exec(tail)?.[0] ?? '');
  // 三个方案 are three options in one document.
  const isOne = /^an?$/i.test(count) || (unit === '个' && !isContainer.test(head));
  return { head, tail, format, count: isOne ? 1 : readNumber(count), hasVerb: own !== undefined };
}

function itemsIn(sentence: string): Item[] {
  const start = sentence.search(firstVerb);
  if (start < 0) return [];
  const text = sentence.slice(start, start + 800).replace(opening, '');
  let isOpen = false;
  return text
    .split(divider)
    .map(readItem)
    .filter(({ head, tail, hasVerb }) => {
      const stands = head !== '' && (hasVerb || !isOpen) && !isCopy.test(head);
      isOpen = (isOpen && !hasVerb) || opensList.test(tail) || (hasVerb && head === '');
      return stands;
    });
}

function filesAmong([first, ...others]: Item[]): Item[] {
  if (!first) return [];
  const copies = (one: Item): Item[] => Array.from({ length: Math.min(one.count, mostPieces + 1) }, () => one);
  // "Three files: a memo, a sheet and a deck" names the three, and adds none.
  const isAnnounced = first.count > 1 && (isContainer.test(first.head) || /[:：]/.test(first.tail));
  if (isAnnounced && others.flatMap(copies).length === first.count) return others.flatMap(copies);
  const isFile = ({ head, format }: Item): boolean =>
    isPaper.test(head) || (format !== null && (isContent.test(head) || endsInFormat.test(head)));
  const rest = isAnnounced ? [] : others.filter(isFile);
  return (isFile(first) || (rest.length > 0 && isContent.test(first.head)) ? [first, ...rest] : rest).flatMap(copies);
}

/** The documents that an instruction asks for, when they are several. One document in two formats is not. */
export function readPieces(instruction: string): Piece[] {
  if (together.test(instruction)) return [];
  const files = filesAmong(sentencesOf(instruction).flatMap(itemsIn));
  const [first, second, third] = files;
  if (!second || files.length > mostPieces) return [];
  const isTwoFormats = !third && first !== second && onlyFormat.test(second.head) && first?.format !== second.format;
  return isTwoFormats ? [] : files.map(({ format }) => format);
}
