import { displayWidth } from '@/lib/core/display-width';
import { parseMarkdown } from '../../markdown';
import { commentBreak, isRule, replaceComments, setCommentsApart } from '../../markdown/comments';
import type { Block, Heading } from '../../tree';
import { linkedText, markedText } from '../../txt-marks';

/** A slide as Markdown, or by its parts, each of which may be Markdown too. */
export type SlideSource =
  string | { title?: string; bullets?: string | string[]; content?: string | string[]; notes?: string };

const notesOpening = /^(?:(?:speaker )?notes|演讲者?备注|讲稿)\s*[:：]\s*/i;

/** At each rule, but not at one in code or a table. A `---` straight under a line parts slides too, and makes no heading. */
function splitAtRules(markdown: string): string[] {
  const text = markdown.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  let isFenced = false;
  const pages = [''];
  for (const line of text.split('\n')) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (!isFenced && isRule(line)) pages.push('');
    else pages[pages.length - 1] += `${line}\n`;
  }
  return pages;
}

/** A slide's first line is its title, unless it is too long for one or is already something else. */
function titled(text: string, level: Heading['level']): Block[] {
  const [first = '', ...rest] = text.trim().split('\n');
  const [opening] = parseMarkdown(first);
  const isTitle =
    opening?.type === 'paragraph' &&
    !opening.style &&
    !first.includes('|') &&
    opening.content.every(({ link }) => !link) &&
    displayWidth(first) <= 80 &&
    !notesOpening.test(first);
  if (!isTitle) return parseMarkdown(text);
  const body = parseMarkdown(rest.join('\n'));
  // Bare lines under a title are its points.
  const isLines =
    rest.length > 1 &&
    body.length === 1 &&
    rest.every((line) => /^[\p{L}\p{N}•·]/u.test(line) && !/\|/.test(line) && !notesOpening.test(line));
  return [{ type: 'heading', level, text: markedText(opening.content) }, ...(isLines ? asBullets(rest) : body)];
}

export function withNotes(block: Block): Block {
  const text = block.type === 'paragraph' && !block.style ? linkedText(block.content) : '';
  const comment = /^<!--(.*)-->$/s.exec(text)?.[1];
  if (comment !== undefined) return { type: 'notes', text: comment.trim().replaceAll(commentBreak, '\n') };
  return notesOpening.test(text) ? { type: 'notes', text: text.replace(notesOpening, '') } : block;
}

function asBullets(lines: readonly string[]): Block[] {
  const isDashed = lines.every((line) => /^(?:- |\s|$)/.test(line));
  // Before a figure, a plus is its sign, and so is a dash that the other points lack.
  const isSigned = (line: string) => /^[-+] [\d$€£¥￥]/.test(line) && !isDashed;
  const item = (line: string) =>
    /^\s*(?:[-*+]|\d{1,3}[.)]) /.test(line) && !isSigned(line)
      ? line
      : `- ${line
          .trim()
          .replace(/^[•·]\s*/, '')
          .replaceAll('\n', '\n  ')}`;
  return parseMarkdown(
    lines
      .filter((line) => line.trim())
      .map(item)
      .join('\n'),
  );
}

function slideBlocks(slide: SlideSource, level: Heading['level']): Block[] {
  if (typeof slide === 'string') {
    const text = setCommentsApart(slide, { isParted: true });
    // A slide may hold nothing but comments, and they are no title.
    return (text.trimStart().startsWith('<!--') ? parseMarkdown(text) : titled(text, level)).map(withNotes);
  }
  const { title = '', content = [], bullets = [], notes = '' } = slide;
  const spoken = [notes];
  const shown = (text: string) =>
    replaceComments(text, (words) => {
      spoken.push(words.trim());
      return '';
    });
  const heading = shown(title);
  return [
    ...(heading.trim() ? [{ type: 'heading' as const, level, text: heading }] : []),
    ...(typeof content === 'string' ? parseMarkdown(shown(content)) : asBullets(content.map(shown))),
    ...asBullets(typeof bullets === 'string' ? shown(bullets).split('\n') : bullets.map(shown)),
    ...spoken.filter((text) => text.trim()).map((text) => ({ type: 'notes' as const, text })),
  ];
}

/**
 * Slides as people and models give them: Markdown in which `---` parts them, or a list. A `break` keeps each to itself.
 * A comment, or a paragraph that opens with "Notes:" or "演讲备注：", is what the speaker says.
 */
export function slidesToBlocks(slides: string | readonly SlideSource[]): Block[] {
  const apart = typeof slides === 'string' ? setCommentsApart(slides, { isParted: true }) : '';
  const sources = typeof slides === 'string' ? splitAtRules(apart) : slides;
  if (typeof slides === 'string' && sources.length === 1) return parseMarkdown(apart).map(withNotes);
  const blocks: Block[] = [];
  let level: Heading['level'] = 1;
  for (const source of sources) {
    const own = slideBlocks(source, level);
    if (own[0]?.type === 'heading') level = own[0].level;
    if (own.length > 0 && blocks.length > 0) blocks.push({ type: 'break' });
    blocks.push(...own);
  }
  return blocks;
}
