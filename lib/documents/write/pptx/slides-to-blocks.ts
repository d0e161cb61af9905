import { displayWidth } from '@/lib/core/display-width';
import { parseMarkdown } from '../../markdown';
import type { Block, Heading } from '../../tree';
import { markedText } from '../../txt-marks';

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
    if (!isFenced && /^ {0,3}-{3,}\s*$/.test(line)) pages.push('');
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
  const text = block.type === 'paragraph' && !block.style ? markedText(block.content) : '';
  const comment = /^<!--(.*)-->$/s.exec(text)?.[1];
  if (comment !== undefined) return { type: 'notes', text: comment.trim() };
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
    // A comment above the title is no title, and its notes belong to this slide.
    const comments = /^(?:\s*<!--.*?-->)*/s.exec(slide)?.[0] ?? '';
    return [...titled(slide.slice(comments.length), level), ...parseMarkdown(comments)].map(withNotes);
  }
  const { title, content = [], bullets = [], notes } = slide;
  return [
    ...(title?.trim() ? [{ type: 'heading' as const, level, text: title }] : []),
    ...(typeof content === 'string' ? parseMarkdown(content) : asBullets(content)),
    ...asBullets(typeof bullets === 'string' ? bullets.split('\n') : bullets),
    ...(notes?.trim() ? [{ type: 'notes' as const, text: notes }] : []),
  ];
}

/**
 * Slides as people and models give them: Markdown in which `---` parts them, or a list. A `break` keeps each to itself.
 * A comment, or a paragraph that opens with "Notes:" or "演讲备注：", is what the speaker says.
 */
export function slidesToBlocks(slides: string | readonly SlideSource[]): Block[] {
  const sources = typeof slides === 'string' ? splitAtRules(slides) : slides;
  if (typeof slides === 'string' && sources.length === 1) return parseMarkdown(slides).map(withNotes);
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
