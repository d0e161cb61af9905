import { continuedTitle, shapeNames, trailMark } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { Block, Document, Heading } from '../../tree';
import { deckStyle } from './deck-style';
import { agendaSlides, closingSlide, coverSlide, numbersItself, sectionSlide } from './frame-slides';
import { emsOf, fitText } from './measure-text';
import { sectionsInColumns } from './plan-columns';
import { type Content, type Named, planSection } from './plan-section';
import type { Slide } from './slide';
import { type Section, toSections } from './to-sections';

interface Place {
  /** The headings that its first slide is the first to give, outermost first. */
  fresh: Heading[];
  /** The section's heading, and that of the section around it. */
  own: string;
  outer?: string;
}

export function planDeck(document: Document, theme: Theme): Slide[] {
  const root = toSections(document.blocks);
  // A lone heading over everything is a second title, and the parts of the talk lie under it.
  const [only] = root.children;
  const holder = root.children.length === 1 && only && only.children.length > 1 ? only : root;
  const last = holder.children.at(-1);
  const closing = last && closingSlide(last, document, theme);
  const parts = closing ? holder.children.slice(0, -1) : holder.children;
  const headings = parts.map(({ heading }) => heading);
  const isCounted =
    !numbersItself(headings) &&
    parts.length > 1 &&
    (document.contents || parts.every(({ children }) => children.length > 0));
  const slides: Content[] = [];

  const add = (contents: Content[], place: Place) => {
    for (const [index, content] of contents.entries())
      slides.push(titled(content, index > 0 ? { ...place, fresh: [] } : place, document, theme));
  };
  const planned = (blocks: Block[]) => planSection(blocks, theme, document.language, slides.at(-1)?.cards === true);

  function addSection(section: Section, above: Heading[], outer?: string): void {
    const { heading, blocks, children } = section;
    const place = { fresh: [...above, heading], own: heading.text, outer };
    if (closing && section === last) return;
    // The closing has a slide of its own, and must not be a column as well.
    const columns = closing && section === holder ? undefined : sectionsInColumns(section, theme);
    if (columns) {
      add([columns], place);
      return;
    }
    const isEmpty = blocks.every(({ type }) => type === 'break');
    const isPart = parts.includes(section);
    // An inner heading with no text of its own stands above the title of the next slide, while there is room.
    const trail = [...place.fresh, ...children.slice(0, 1).map((child) => child.heading)]
      .map(({ text }) => text)
      .join(trailMark);
    const [first] = children;
    const waits =
      blocks.length === 0 &&
      !isPart &&
      outer !== undefined &&
      first !== undefined &&
      emsOf(trail, false, theme.fonts.body) < 60;
    if (!waits && (isEmpty || (children.length > 0 && (isPart || outer === undefined)))) {
      for (const each of above)
        slides.push(sectionSlide({ heading: each, blocks: [], children: [] }, undefined, theme));
      const slide = sectionSlide(section, isCounted && isPart ? parts.indexOf(section) + 1 : undefined, theme);
      slides.push(slide);
      add(planned(blocks.filter((block) => !slide.blocks.includes(block))), { ...place, fresh: [] });
    } else {
      add(planned(blocks), place);
    }
    for (const child of children) addSection(child, waits && child === first ? place.fresh : [], heading.text);
  }

  if (document.contents) slides.push(...agendaSlides(headings, document, theme));
  add(planned(root.blocks), { fresh: [], own: document.title });
  for (const section of root.children) addSection(section, []);
  if (closing) slides.push(closing);
  const cover = coverSlide(document, theme);
  return withNotes(cover.shapes.length > 0 || slides.length === 0 ? [cover, ...slides] : slides, document.blocks);
}

function titled(content: Content, { fresh, own, outer }: Place, { language }: Document, theme: Theme): Content {
  const named = (headings: Heading[], otherwise = ''): Named =>
    headings.length === 0
      ? { name: shapeNames.repeat, text: otherwise }
      : {
          name: `${shapeNames.heading} ${headings.map(({ level }) => level).join('/')}`,
          text: headings.map(({ text }) => text).join(trailMark),
        };
  const [above, title] = content.title
    ? [named(fresh, own), content.title]
    : [named(fresh.slice(0, -1), outer), named(fresh.slice(-1), own)];
  const style = deckStyle(theme).content;
  const text = title.text + (content.overflow && title.text ? continuedTitle[language] : '');
  const shapes = [
    ...(above.text ? [fitText(above.name, above.text, style.text, theme)] : []),
    ...(text ? [{ ...fitText(title.name, text, style.title, theme), slot: 'title' as const }] : []),
    ...content.shapes,
  ];
  return { ...content, shapes, blocks: [...fresh, ...content.blocks] };
}

/** Each note goes to the last slide that shows the block before it. */
function withNotes(slides: Slide[], blocks: readonly Block[]): Slide[] {
  const homes = new Map(slides.flatMap((slide) => slide.blocks.map((block) => [block, slide] as const)));
  let [slide, before] = [slides[0], slides[0]?.blocks.length ?? 0];
  for (const block of blocks) {
    const home = homes.get(block);
    if (home) [slide, before] = [home, home.blocks.length - 1 - home.blocks.indexOf(block)];
    else if (block.type === 'notes' && slide) slide.notes = [...(slide.notes ?? []), { text: block.text, before }];
  }
  return slides;
}
