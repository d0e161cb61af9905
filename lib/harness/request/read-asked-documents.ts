import type { OutputFormat } from '@/lib/core/formats';
import { readNumber } from '@/lib/core/number-words';
import { anyOf, commandStart, makes, makesZh, paper, paperZh } from './instruction';
import { anyFormat, formatsNamedIn } from './read-formats';

/** A document that is asked for: its format, or null when it names none. */
export type Piece = OutputFormat | null;

/** One member of a list such as "a memo on the move, an Excel budget and a deck". */
interface Item {
  /** The words between it and the one before. */
  joint: string;
  head: string;
  tail: string;
  format: Piece;
  count: number;
  hasVerb: boolean;
}

const mostPieces = 10;
const verb = `(?:${makes}|give me|(?:i|we) (?:need|want)|i['’]d like|turn (?:this|it|these)(?: \\w+)? into)`;
const verbZh = `(?:${makesZh}|给我|我需?要(?=[一两三四五\\d]))`;
const number = '(?:an?|one|two|three|four|five|six|\\d{1,2})';
const numberZh = '(?:[一两二三四五六]|\\d{1,2})';
const firstVerb = anyOf(`(?<=${commandStart})${verb} |\\b(?:i|we) need `, verbZh);
const divider = new RegExp(
  `(${[
    `(?:,? (?:and|plus|then|as well as) |[,;:.] |[:.]?\\n)(?:(?:then|also|next|finally|please),? ){0,2}(?=(?:${verb} )?${number} )`,
    `(?:[，；。,\\n](?:以及|还有|外加)?|[、和及与+并再]|以及|还有|外加|然后)(?:再|并|然后|另外|同时|最后|还要?|帮我){0,2} ?(?=${makesZh}|${numberZh}[份个封张篇]|(?:word|excel|ppt)\\p{Script=Han})`,
  ].join('|')})`,
  'iu',
);
const item = new RegExp(
  `^(?<verb>${verb} (?:me |us )?)?(?<count>${number}) (?<head>.{1,60}?)(?<tail>(?: (?:about|on|of|for|to|from|that|which|with|in|as|by|and|based|named|called|saved|(?:us|cover|show|list|includ|contain|summari[sz]|thank|invit)ing)\\b| ?[,.:;?!(…\\n]| \\S+\\.[a-z]{2,4}\\b).*)?$`,
  'is',
);
const itemZh = new RegExp(
  `^(?<verb>${verbZh})? ?(?:(?<count>${numberZh})? ?(?<unit>[份个封张篇]))?(?<head>[^，。：；,…（(\\n]{1,40}?)(?<tail>(?:[，。：；,…（(\\n]|(?<=${paperZh}|表|excel)(?:给|发给|用于|介绍|汇报|列出|记录)| ?[\\w-]+\\.[a-z]{2,4}\\b).*)?$`,
  'is',
);

const isPaper = anyOf(`\\b${paper}s?$`, `(?:${paperZh}|总结|计划)书?$`, `${anyFormat}$`);
/** These may be a file, or a part of one. */
const isContent =
  /\b(?:summary|plan|brief|guide|sheet|table|(?:check)?list|tracker|budget|schedule|posting|description|cv|resume)$|(?:表格?|清单|说明|摘要|明细|指南)$/i;
const isContainer = /\b(?:files|documents)$|(?:文[件档]|PPT)$/i;
const onlyFormat = /^(?:pdf|markdown|word) ?(?:file|doc|document|文件|文档)?$/i;
const isCopy = /\b(?:copy|version)\b|版本?$|副本/i;
const adds = /and|plus|then|also|next|finally|well|[\n、和及与+再并还]|外加|然后|另外|同时|最后/i;
// After the first, "and a plan" is a part or a format of the document; after the second, it may be its subject.
const opensParts = /\b(?:with|includ(?:e|ing)|covering|containing|(?<!saved )as)\b|包[含括]|附|分为|格式|…/i;
const opensSubjects = /\b(?:about|on|regarding|of) (?:an?|the|our)\b|\b(?:to|for) an?\b/i;
const together =
  /\b(?:in|into|as) (?:one|a single|the same) (?:\w+ )?(?:file|doc|document|pdf)\b|(?:[在到]|合并?[成为])同?一[个份] ?(?:文件|文档|word|pdf)/i;
const oneOfEach = new RegExp(`(?:${anyFormat} ?[、和及与]? ?){2,4}(?:各一[份个]|[两三四][个份]文[件档])`, 'i');

function formatOf(words: string): Piece {
  const formats = formatsNamedIn(words);
  return formats.includes('pdf') ? 'pdf' : (formats[0] ?? null);
}

function readItem(part: string, joint: string): Item {
  const match = item.exec(part) ?? (/\p{Script=Han}/u.test(part) ? itemZh.exec(part) : null);
  const { verb: own, count = '1', unit, head: words = '', tail = '' } = match?.groups ?? {};
  // 写一份总结，做成PPT gives the first its format, and asks for no second.
  const isFormatOnly = joint !== '' && own && !unit && count === '1';
  const head = isFormatOnly || /关于[^的]*$/.test(words) ? '' : (words.split('的').at(-1)?.trim() ?? '');
  const format = formatOf(head) ?? formatOf(/^(?: (?:in|as) | ?[(（]).{0,15}/.exec(tail)?.[0] ?? '');
  // 三个方案 are three options in one document, and "a 5 slide deck" is one.
  const isOne = /^an?$/i.test(count) || (unit ? unit === '个' && !isContainer.test(head) : !/s$/i.test(head));
  const isLength = /^(?:slides|pages)\b/i.test(head) || unit === '张';
  return { joint, head, tail, format, count: isOne || isLength ? 1 : readNumber(count), hasVerb: own !== undefined };
}

function readItems(text: string): Item[] {
  const parts = ['', ...text.split(divider)];
  let [inParts, inSubjects] = [false, false];
  return parts
    .flatMap((part, index) => (index % 2 === 1 ? [readItem(part, parts[index - 1] ?? '')] : []))
    .filter(({ joint, head, tail, format, hasVerb }) => {
      const isApart = hasVerb ? joint === '' || adds.test(joint) : !inParts && !(inSubjects && format === null);
      inParts = (inParts && !hasVerb) || opensParts.test(tail) || head === '' || /^[:\n]/.test(tail);
      inSubjects = (inSubjects && !hasVerb) || opensSubjects.test(tail);
      return head !== '' && isApart && !isCopy.test(head) && (hasVerb || !/[:.。]/.test(joint));
    });
}

/** "Three files: a memo, an Excel sheet and a deck" names the three, and adds none. */
function announcedPieces({ count, format }: Item, text: string): Piece[] {
  const list = /^[^:：.。]*[:：]\s*(.*?)(?:。|\.(?= |$)|$)/s.exec(text)?.[1] ?? '';
  const listed = list.split(/,? and |以及|[,，、和及;；\n]/).map(formatOf);
  if (listed.length === count) return listed.map((own) => own ?? format);
  return listed.some((own) => own !== null && own !== format) ? [] : Array.from({ length: count }, () => format);
}

/** The documents that an instruction asks for, when they are several. One document in two formats is not. */
export function readAskedDocuments(instruction: string): Piece[] {
  const start = instruction.search(firstVerb);
  if (start < 0 || together.test(instruction)) return [];
  const text = instruction.slice(start, start + 1500);
  const each = formatsNamedIn(oneOfEach.exec(text)?.[0] ?? '');
  if (each.length > 1 && each.join() !== 'docx,pdf') return each;

  const [first, ...others] = readItems(text);
  if (!first || first.count > mostPieces) return [];
  const rest = others.filter(({ head, format }) => isPaper.test(head) || (format !== null && isContent.test(head)));
  if (first.count > 1 && isPaper.test(first.head) && (rest.length === 0 || /^[^.。]*[:：]/.test(text)))
    return announcedPieces(first, text);
  const files = isPaper.test(first.head) || isContent.test(first.head) ? [first, ...rest] : rest;
  const [, second, third] = files;
  const isTwoFormats = !third && onlyFormat.test(second?.head ?? '') && !['xlsx', 'pptx'].includes(first.format ?? '');
  if (!second || isTwoFormats || (!third && second.head.toLowerCase() === 'pdf')) return [];
  const pieces = files.flatMap(({ count, format }) => Array.from({ length: count }, () => format));
  return pieces.length > mostPieces ? [] : pieces;
}
