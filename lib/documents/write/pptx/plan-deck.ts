import type { Language } from '@/lib/core/language';
import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import { type Block, type Document, type Heading, plainText } from '../../tree';
import { fitText } from './measure-text';
import { type Content, planSection } from './plan-section';
import { boxes, type Slide, type TextShape } from './slide';
import { nameOf } from './stack-pieces';

interface Named {
  name: string;
  text: string;
}

export function planDeck(document: Document, theme: Theme): Slide[] {
  const slides = [cover(document, theme)];
  let afterCards = false;
  for (const { heading, blocks } of toSections(document.blocks)) {
    const contents = planSection(blocks, theme, afterCards);
    afterCards = contents.at(-1)?.cards === true;
    for (const [index, content] of contents.entries()) {
      const name = heading && index === 0 ? `${shapeNames.heading} ${heading.level}` : shapeNames.repeat;
      slides.push(titled(content, { name, text: heading?.text ?? document.title }, theme, document.language));
    }
  }
  return slides;
}

/** A heading opens a section unless it is under the one that opened the last. */
function toSections(blocks: readonly Block[]): { heading?: Heading; blocks: Block[] }[] {
  const sections: { heading?: Heading; blocks: Block[] }[] = [];
  for (const block of blocks) {
    const open = sections.at(-1);
    if (block.type === 'heading' && block.level <= (open?.heading?.level ?? 3))
      sections.push({ heading: block, blocks: [] });
    else if (open) open.blocks.push(block);
    else sections.push({ blocks: [block] });
  }
  return sections;
}

function cover({ title, subtitle }: Document, { colors }: Theme): Slide {
  const { coverTitle, coverSubtitle } = boxes;
  const shapes: TextShape[] = [
    {
      kind: 'text',
      name: shapeNames.title,
      box: coverTitle,
      placeholder: 'title',
      paragraphs: [fitText({ text: title, bold: true }, colors.paper, coverTitle, [44, 38, 32, 26, 20, 16])],
    },
  ];
  if (subtitle) {
    const paragraphs = [fitText({ text: subtitle }, colors.onAccent, coverSubtitle, [20, 16, 12])];
    shapes.push({ kind: 'text', name: shapeNames.label, box: coverSubtitle, placeholder: 'body', paragraphs });
  }
  return { layout: 'Cover', shapes };
}

function ownTitle({ title, caption }: Content, suffix: string): Named | undefined {
  if (caption) return { name: shapeNames.repeat, text: caption + suffix };
  if (!title) return undefined;
  return title.kind === 'text'
    ? { name: nameOf(title), text: plainText(title.content) }
    : { name: shapeNames.chartTitle, text: title.title };
}

function titled(content: Content, section: Named, { colors }: Theme, language: Language): Slide {
  const suffix = content.overflow ? { zh: '（续）', en: ' (continued)' }[language] : '';
  const own = ownTitle(content, suffix);
  const { name, text } = own ?? { ...section, text: section.text + suffix };
  const title: TextShape = {
    kind: 'text',
    name,
    box: boxes.title,
    placeholder: 'title',
    paragraphs: [fitText({ text, bold: true }, colors.accent, boxes.title, [30, 28, 26, 24, 20, 16, 12])],
  };
  const kicker: TextShape = {
    kind: 'text',
    name: section.name,
    box: boxes.kicker,
    anchor: 'bottom',
    paragraphs: [fitText({ text: section.text }, colors.muted, boxes.kicker, [14, 12, 10, 8])],
  };
  const head = own ? [kicker, title] : [title];
  const [only, ...others] = content.shapes;
  if (only?.kind === 'text' && only.name.startsWith(shapeNames.body) && others.length === 0) {
    return { layout: 'Title and text', shapes: [...head, { ...only, placeholder: 'body' }] };
  }
  return { layout: 'Title only', shapes: [...head, ...content.shapes] };
}
