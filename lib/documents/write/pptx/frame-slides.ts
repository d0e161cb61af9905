import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { Block, Document, Heading, List } from '../../tree';
import { deckStyle, type Slot } from './deck-style';
import { fitText, textHeight, wrap } from './measure-text';
import { lowered, type Shape, type Slide, type SlotName, type TextShape } from './slide';
import { firstFit, fitPieces, stackPieces } from './stack-pieces';
import { itemPieces, toPieces } from './to-pieces';
import type { Section } from './to-sections';

const ownNumber =
  /^(?:\d{1,2}(?:\.\d+)*[.、．)）\s]|[(（]?[一二三四五六七八九十]+[、)）.．]|第\s?[\d一二三四五六七八九十]+\s?[章节部条篇]|[IVX]+\.\s|(?:Part|Chapter|Section) \w+\b[:.\s])\s*/;
const farewell =
  /^(?:(?:thank you|thanks|many thanks)(?: (?:very much|all|for (?:listening|watching|your (?:time|attention))))?|(?:any )?questions?(?: (?:and|&) (?:answers|discussion))?|q ?(?:&|and) ?a|contact(?: us)?|get in touch|the end|(?:谢谢|感谢)(?:您的|各位的?|大家的?)?(?:聆听|观看|倾听|收看|观赏|关注)?|联系我们|联系方式|问答(?:环节)?|提问(?:环节|与交流)?|答疑|交流与讨论|汇报完毕|(?:敬请|请|欢迎)(?:批评指正|指正|提问)|[\s\p{P}])+$/iu;

function filled(name: string, text: string | undefined, place: Slot, theme: Theme, slot?: SlotName): TextShape[] {
  return text ? [{ ...fitText(name, text, place, theme), slot }] : [];
}

function headingIn({ level, text }: Heading, place: Slot, theme: Theme): TextShape[] {
  return filled(`${shapeNames.heading} ${level}`, text, place, theme, 'title');
}

export function coverSlide({ title, subtitle, issuer, reference }: Document, theme: Theme): Slide {
  const { cover } = deckStyle(theme);
  const shapes = [
    ...filled(shapeNames.title, title, cover.title, theme, 'title'),
    ...filled(shapeNames.subtitle, subtitle, cover.text, theme, 'text'),
    ...filled(shapeNames.issuer, issuer, cover.issuer, theme, 'issuer'),
    ...filled(shapeNames.reference, reference, cover.reference, theme),
  ];
  return { layout: 'Cover', shapes, blocks: [] };
}

/** A few lines of text in a slot, or undefined when the blocks are more than that. */
function linesIn(blocks: readonly Block[], { box, size, color, align }: Slot, theme: Theme): Shape[] | undefined {
  const texts = blocks.filter((block) => block.type === 'paragraph' || block.type === 'list');
  if (texts.length < blocks.length) return undefined;
  const stack = firstFit(theme, [size, 20, 18, 16], ({ body }) => {
    const each = stackPieces(texts.flatMap(toPieces), box, { theme, body, air: -0.4 });
    return each.height <= box.h ? each : undefined;
  });
  if (!stack?.shapes.every((shape): shape is TextShape => shape.kind === 'text')) return undefined;
  // Centred lines would leave their bullets ragged, so a list is centred as a whole.
  const isBlock = align && texts.some(({ type }) => type === 'list');
  const paragraphs = stack.shapes.flatMap((shape) => shape.paragraphs);
  const widths = paragraphs.flatMap((each) => wrap(each, box.w).map(({ width }) => width + (each.item?.margin ?? 0)));
  const shift = isBlock ? Math.max(0, box.w - Math.max(...widths)) / 2 : 0;
  return stack.shapes.map((shape, at) => ({
    ...shape,
    box: { ...shape.box, x: shape.box.x + shift, w: shape.box.w - shift },
    slot: at === 0 ? 'text' : undefined,
    paragraphs: shape.paragraphs.map((each) => ({
      ...each,
      color,
      align: each.align ?? (isBlock ? undefined : align),
    })),
  }));
}

export function numbersItself(headings: readonly Heading[]): boolean {
  return headings.some(({ text }) => ownNumber.test(text));
}

/** It takes the section's own text too, if that is one short paragraph. */
export function sectionSlide({ heading, blocks }: Section, number: number | undefined, theme: Theme): Slide {
  const { section } = deckStyle(theme);
  const own = blocks.filter(({ type }) => type !== 'break');
  const text = own.length === 1 && own[0]?.type === 'paragraph' ? linesIn(own, section.text, theme) : undefined;
  const title = headingIn(heading, section.title, theme);
  // The number stays close above a title that does not fill its slot.
  const spare =
    section.title.anchor === 'bottom'
      ? section.title.box.h - textHeight(title[0]?.paragraphs ?? [], section.title.box.w)
      : 0;
  const shapes = [
    ...lowered(
      filled(shapeNames.decoration, number?.toString().padStart(2, '0'), section.number, theme),
      Math.max(0, spare),
    ),
    ...title,
    ...(text ?? []),
  ];
  return { layout: 'Section', shapes, blocks: [heading, ...(text ? own : [])] };
}

/** Undefined unless the section takes its leave, in few words. */
export function closingSlide(
  { heading, blocks, children }: Section,
  { issuer }: Document,
  theme: Theme,
): Slide | undefined {
  const words = heading.text.replace(ownNumber, '');
  if (children.length > 0 || words.length > 60 || !/\p{L}/u.test(words) || !farewell.test(words)) return undefined;
  const { cover } = deckStyle(theme);
  const own = blocks.filter(({ type }) => type !== 'break');
  const text = linesIn(own, cover.text, theme);
  const from = filled(shapeNames.repeat, issuer, cover.issuer, theme, 'issuer');
  return (
    text && {
      layout: 'Closing',
      shapes: [...headingIn(heading, cover.title, theme), ...text, ...from],
      blocks: [heading, ...own],
    }
  );
}

export function agendaSlides(headings: readonly Heading[], { language }: Document, theme: Theme): Slide[] {
  const { agenda } = deckStyle(theme);
  const { box } = agenda.text;
  const list: List = { type: 'list', ordered: true, items: headings.map(({ text }) => ({ content: [{ text }] })) };
  const isNumbered = numbersItself(headings);
  const pieces = itemPieces(list).map((piece) => (isNumbered ? { ...piece, item: undefined } : piece));
  const title = filled(shapeNames.agenda, { zh: '目录', en: 'Agenda' }[language], agenda.title, theme, 'title');
  const slides: Slide[] = [];
  for (let rest = pieces; rest.length > 0; ) {
    let count = Math.ceil(rest.length / Math.ceil(rest.length / 10));
    const fit = () => fitPieces(rest.slice(0, count), box, theme, [28, 24, 22, 20, 18]);
    while (count > 1 && !fit()) count--;
    const { shapes } = fit() ?? stackPieces(rest.slice(0, 1), box, { theme, body: 12, air: 0 });
    const text = shapes.map((shape): Shape => ({ ...shape, name: shapeNames.agenda, box, slot: 'text' }));
    slides.push({ layout: 'Agenda', shapes: [...title, ...text], blocks: [] });
    rest = rest.slice(count);
  }
  return slides;
}
