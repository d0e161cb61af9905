import { displayWidth } from '@/lib/core/display-width';
import type { TemplateName } from '@/lib/core/look';
import { textsIn } from '@/lib/documents/texts-in';
import { type Block, type Document, type Heading, plainText } from '@/lib/documents/tree';
import { linkedText } from '@/lib/documents/txt-marks';
import type { Part } from './draft';

type Text = Pick<Document, 'title' | 'subtitle' | 'blocks'>;

/** The opening heading is the title, unless it is only the first of several `##`. A picture may stand above it. */
export function takeTitle<Each extends Part>(parts: readonly Each[]): { title: string; body: Each[] } {
  const at = parts.findIndex(({ type }) => type !== 'image');
  const first: Part | undefined = parts[at];
  if (first?.type !== 'heading') return { title: '', body: [...parts] };
  const hasPeers = parts.some((part: Part) => part !== first && part.type === 'heading' && part.level <= first.level);
  return first.level === 1 || !hasPeers
    ? { title: first.text, body: parts.toSpliced(at, 1) }
    : { title: '', body: [...parts] };
}

/** Levels that start at 1 and skip none. */
function relevel(blocks: readonly Block[]): Block[] {
  let open: number[] = [];
  return blocks.map((block) => {
    if (block.type !== 'heading') return block;
    open = [...open.filter((level) => level < block.level), block.level];
    return { ...block, level: ([1, 2, 3] as const)[open.length - 1] ?? 4 };
  });
}

export function asPages(blocks: readonly Block[]): Text {
  const { title, body } = takeTitle(blocks);
  return { title, blocks: relevel(body) };
}

/** Two or three `###` that share a slide are its columns. Any others would each start a slide, so they become bold lines. */
function keepOnSlide(block: Block, at: number, blocks: readonly Block[]): Block {
  const isSlide = (each: Block): each is Heading => each.type === 'heading' && each.level <= 2;
  if (block.type !== 'heading') return block;
  const start = blocks.slice(0, at + 1).findLastIndex(isSlide);
  if (start < 0 || start === at)
    return { ...block, text: block.text.replace(/^(?:slide \d+|第 ?\d+ ?[页张]|幻灯片 ?\d+) ?[:：] ?(?=\S)/i, '') };
  const end = blocks.findIndex((each, index) => index > at && isSlide(each));
  const slide = blocks.slice(start + 1, end < 0 ? undefined : end);
  const levels = slide.flatMap((each) => (each.type === 'heading' ? each.level : []));
  const isText = slide.every(({ type }) => type !== 'table' && type !== 'chart' && type !== 'image');
  const isColumns = isText && (levels.length === 2 || levels.length === 3) && new Set(levels).size === 1;
  return isColumns ? block : { type: 'paragraph', content: [{ text: block.text, bold: true }] };
}

/** Text after "Notes:" is more of them, unless the notes came before what the slide shows. */
function gatherNotes(blocks: readonly Block[]): Block[] {
  const gathered: Block[] = [];
  for (const block of blocks) {
    const last = gathered.at(-1);
    const isOpen = last?.type === 'notes' && (last.text === '' || gathered.at(-2)?.type !== 'heading');
    if (isOpen && (block.type === 'paragraph' || block.type === 'list'))
      gathered[gathered.length - 1] = { ...last, text: [last.text, ...textsIn(block)].join('\n').trim() };
    else gathered.push(block);
  }
  return gathered;
}

export function asDeck(given: readonly Block[]): Text {
  const blocks = gatherNotes(given);
  // A heading starts a slide by itself.
  const joined = blocks.filter((block, at) => block.type !== 'break' || blocks[at + 1]?.type !== 'heading');
  const hasCover = joined[0]?.type !== 'heading' || joined[0].level === 1;
  const { title, body } = hasCover ? takeTitle(joined) : { title: '', body: joined };
  const end = body.findIndex(({ type }) => type !== 'paragraph');
  const opening =
    title && (end < 0 || /heading|notes|break|image/.test(body[end]?.type ?? ''))
      ? body.slice(0, end < 0 ? undefined : end)
      : [];
  const subtitle = opening
    .flatMap((block) => (block.type === 'paragraph' ? linkedText(block.content).split('\n') : []))
    .join(' · ');
  const fits = subtitle !== '' && displayWidth(subtitle) <= 140;
  return { title, ...(fits && { subtitle }), blocks: relevel(body.slice(fits ? opening.length : 0).map(keepOnSlide)) };
}

const salutation =
  /^(?:(?:Dear|Hello|Hi)\b.{0,60}|To whom it may concern.?|(?:尊敬的|亲爱的|敬爱的|各|全体|致).{1,30}[：:]|.{1,8}(?:先生|女士|老师|同学|同事|经理|总)[：:])$/im;

/** One task may write a letter and a report, so each file's own form says how it is set out. */
export function genreOf({ title, blocks }: Text): TemplateName | undefined {
  const opening = blocks.slice(0, 4).flatMap((block) => (block.type === 'paragraph' ? plainText(block.content) : []));
  if (/\bminutes$|^minutes of\b|(?:纪要|会议记录)$/i.test(title)) return 'minutes';
  if (/\b(?:contract|agreement)$|(?:合同|协议)书?$/i.test(title)) return 'contract';
  if (/(?:通知|公告|通报|通告|启事|请示|批复)书?$/.test(title)) return 'notice';
  return salutation.test(opening.join('\n')) ? 'letter' : undefined;
}
