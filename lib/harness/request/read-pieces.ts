import type { OutputFormat } from '@/lib/core/formats';
import { readNumber } from '@/lib/core/number-words';
import { anyOf, commandStart, makes, makesZh, paper, paperZh, sentencesOf } from './instruction';
import { formatsNamedIn } from './read-formats';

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
const onlyFormat = /^(?:an? )?(?:pdf|word|markdown) ?(?:file|doc|document|文件|文档)?$/i;
const isCopy = /\b(?:copy|version)\b|版本?$|副本/i;
// After one of these, "and a plan" may be a part of the document, its subject or its format.
const opensList = /\b(?:with|including|covering|containing|as|an?)\b|包[含括]|附[上带]?|分为|格式|…/i;
const together =
  /\b(?:in|into|as) (?:one|a single|the same) (?:\w+ )?(?:file|doc|document|pdf)\b|(?:[在到成为]|合并)同?一[个份] ?(?:文件|文档|word|pdf)/i;

function formatOf(head: string): Piece {
  const formats = formatsNamedIn(head.split('的').at(-1) ?? '');
  return formats.includes('pdf') ? 'pdf' : (formats[0] ?? null);
}

function piecesIn(sentence: string, isFirst: boolean): { format: Piece; head: string }[] {
  const start = firstVerb.exec(sentence);
  if (!start) return [];
  const text = sentence
    .slice(start.index, start.index + 800)
    .replace(/^(?:\W+|(?:and|then|also|please|you|first|now) )/i, '');
  let pieces: { format: Piece; head: string }[] = [];
  let [isOpen, announced] = [false, 0];
  for (const [index, part] of text.split(divider).entries()) {
    const match = item.exec(part) ?? (/\p{Script=Han}|^(?:word|excel|ppt)$/iu.test(part) ? itemZh.exec(part) : null);
    const { verb: own, count = '1', unit, head = '', tail = '' } = match?.groups ?? {};
    const format = formatOf(head);
    const isNamed = format !== null && (isContent.test(head) || formatsNamedIn(head.slice(-12)).length > 0);
    const isFile =
      isPaper.test(head.trim()) || isNamed || (isContent.test(head) && (announced > 0 || (isFirst && index === 0)));
    const times = /^an?$/i.test(count) ? 1 : readNumber(count);
    // 三个方案 are three options in one document.
    const isCounted = times === 1 || unit !== '个' || format !== null || /文[件档]$/.test(head);
    if (isFile && !isCopy.test(head) && (own || !isOpen) && isCounted && times <= mostPieces) {
      const added = Array.from({ length: times }, () => ({
        format: format ?? formatOf(/^ (?:in|as) .{0,15}/.exec(tail)?.[0] ?? ''),
        head,
      }));
      // "Three files: a memo, a sheet and a deck" names the three, and adds none.
      if (announced > 0 && !own) pieces.splice(pieces.length - announced, times, ...added);
      else pieces = [...pieces, ...added];
      announced =
        announced > 0 && !own
          ? Math.max(0, announced - times)
          : times > 1 && /^(?:[^:：]*)$/.test(tail) && /(?:files|documents|文[件档])$/.test(head)
            ? times
            : 0;
    }
    isOpen = (isOpen && !own) || opensList.test(tail) || (index === 0 && !isFile);
  }
  return pieces;
}

/** The documents that an instruction asks for, when they are several. One document in two formats is not. */
export function readPieces(instruction: string): Piece[] {
  if (together.test(instruction)) return [];
  const pieces = sentencesOf(instruction).flatMap((sentence, index) => piecesIn(sentence, index === 0));
  const isTwoFormats =
    pieces.length === 2 &&
    pieces[0]?.head !== pieces[1]?.head &&
    onlyFormat.test(pieces[1]?.head.trim() ?? '') &&
    pieces.every(({ format }) => (format !== 'xlsx' && format !== 'pptx') || pieces[1]?.format === 'pdf');
  return pieces.length < 2 || pieces.length > mostPieces || isTwoFormats ? [] : pieces.map(({ format }) => format);
}
