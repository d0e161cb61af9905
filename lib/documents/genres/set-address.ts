import { displayWidth } from '@/lib/core/display-width';
import type { Language } from '@/lib/core/language';
import { type Block, plainText } from '../tree';
import { type Line, paragraphOf, takeLines } from './lines';

const salutation = /^(?:(?:Dear|To|Hello|Hi)\b.{0,60}|[^。：:]{1,40}[：:])$/;
const courtesy = /^(?:此致|敬礼|顺[颂祝]|[商时]祺|特此)/;
const attachment = /^附件/;

/** A name, a post, a date or a closing phrase: short, and no sentence. */
const isSignOff = (text: string, taken: number): boolean =>
  taken < 5 &&
  displayWidth(text) <= 48 &&
  !/[。！？!?：:；]$|(?<!\b(?:Ltd|Inc|Co|Jr|[A-Z]))\.$/.test(text) &&
  !courtesy.test(text) &&
  !attachment.test(text);

export function signOffOf(blocks: readonly Block[]): { lines: Line[]; rest: Block[] } {
  const list = blocks.findLastIndex(({ type }) => type !== 'paragraph') + 1;
  const { lines, rest } = takeLines(blocks.slice(list), 'end', isSignOff);
  const body = [...blocks.slice(0, list), ...rest];
  return body.length === 0 || body.at(-1)?.type === 'heading'
    ? { lines: [], rest: [...blocks] }
    : { lines, rest: body };
}

function withRoomToSign([first = [], ...others]: readonly Line[]): Line[] {
  const isFormal = others.length > 0 && /^Yours |sincerely|faithfully/i.test(plainText(first));
  return [first, ...(isFormal ? [[], []] : []), ...others];
}

/** The addressee stands at the margin. In Chinese, 此致 is indented, 敬礼 is not, and the sign-off is at the right. */
export function setAddress(blocks: readonly Block[], language: Language): Block[] {
  const opening = takeLines(blocks, 'start', (text, taken) => taken === 0 && salutation.test(text));
  const signOff = signOffOf(opening.rest);
  const closing = takeLines(signOff.rest, 'end', (text) => courtesy.test(text) && text.length <= 8);
  const align = language === 'zh' ? 'right' : 'left';
  const last = closing.rest.at(-1);
  // A signature alone on a page could be under anything.
  const body =
    last?.type === 'paragraph' && signOff.lines.length > 0
      ? closing.rest.with(-1, { ...last, keepWithNext: true })
      : closing.rest;
  return [
    ...opening.lines.map((line) => paragraphOf([line], { indent: false })),
    ...body,
    ...closing.lines.map((line) =>
      paragraphOf([line], { indent: !/^(?:敬礼|[商时]祺)/.test(plainText(line)), keepWithNext: true }),
    ),
    ...(signOff.lines.length > 0 ? [paragraphOf(withRoomToSign(signOff.lines), { align, indent: false })] : []),
  ];
}
