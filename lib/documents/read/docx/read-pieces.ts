import { displayWidth } from '@/lib/core/display-width';
import { tidyInlines } from '../../inlines';
import { childAt, childNamed, childrenNamed, type Element, elementsIn } from '../../package/xml-tree';
import { type Inline, plainText } from '../../tree';
import { chosenCopy, isOn, setting } from './parts';
import { paragraphLook } from './properties';
import { readRuns } from './read-runs';
import { readTable } from './read-table';
import type { Line, Piece, Story } from './story';

/** Reads the paragraphs and tables of a body, a cell or the like, looking through whatever wraps them. */
export function readPieces(container: Element, story: Story): Piece[] {
  const pieces: Piece[] = [];
  // Paragraphs whose end was deleted run on into the next.
  let open: Element[] = [];
  const close = () => {
    if (open.length > 0) pieces.push(...readParagraph(open, story));
    open = [];
  };
  const visit = (parent: Element | undefined) => {
    for (const node of childrenNamed(parent)) {
      if (node.name === 'w:p') {
        open.push(node);
        const mark = childAt(node, 'w:pPr', 'w:rPr');
        if (!childNamed(mark, 'w:del') && !childNamed(mark, 'w:moveFrom')) close();
      } else if (node.name === 'w:tbl') {
        close();
        for (const piece of readTable(node, story)) pieces.push(piece);
      } else if (node.name === 'w:sectPr') {
        close();
        pieces.push({ type: 'section', properties: node });
      } else if (node.name === 'w:altChunk') story.losses.add('objects');
      else if (node.name === 'w:del' || node.name === 'w:moveFrom') story.passed.add(node);
      else visit(node.name === 'mc:AlternateContent' ? chosenCopy(node, story.passed) : node);
    }
  };
  visit(container);
  close();
  return pieces;
}

function readParagraph(paragraphs: Element[], story: Story): Piece[] {
  const { styles } = story;
  const properties = childNamed(paragraphs.at(-1), 'w:pPr');
  const style = styles.get(setting(properties, 'w:pStyle'));
  const direct = paragraphLook(properties);
  const look = { ...style.paragraph, ...direct };
  const section = childNamed(properties, 'w:sectPr');
  const end: Piece[] = section ? [{ type: 'section', properties: section }] : [];
  if (styles.isOurs && (style.role === 'runningTitle' || style.role === 'pageNumber')) {
    for (const paragraph of paragraphs) story.passed.add(paragraph);
    return end;
  }

  const stretches = readRuns(paragraphs, style, look, story);
  const isEmpty = stretches.every(({ content }) => plainText(content).trim() === '');
  const mark = childNamed(properties, 'w:rPr');
  const isGone = isOn(setting(mark, 'w:vanish')) || childNamed(mark, 'w:del') || section;
  let numbered = isEmpty && isGone ? undefined : story.numbering(look, style);
  const pieces: Piece[] = (styles.isOurs ? direct : look).startsPage ? [{ type: 'break' }] : [];
  for (const [index, { content: runs, drawings, size, isBold, isContents }] of stretches.entries()) {
    if (index > 0) pieces.push({ type: 'break' });
    const content = tidyInlines(withBlanks(runs));
    if (content.length > 0 || (isEmpty && numbered && !numbered.isBullet)) {
      const role = isContents || isInContents(paragraphs[0]) ? 'contents' : style.role;
      const isSpaced = /^(?:\u3000|\t| {2})/.test(runs[0]?.text ?? '');
      // In a file of ours, what a style sets is the theme's choice.
      const own = styles.isOurs ? direct : { ...look, indent: look.indent === true || isSpaced };
      const line: Line = { type: 'line', content, role, look: own, numbered, size, isBold };
      const isHeading = (look.outline ?? 9) < 9 && !/^(?:title|subtitle|contents)$/.test(role ?? '');
      if (isHeading && (styles.isOurs || !isClause(line))) line.level = (look.outline ?? 0) + 1;
      pieces.push(line);
      numbered = undefined;
    }
    pieces.push(...drawings);
  }
  return [...pieces, ...end];
}

/** Contracts set whole clauses in heading styles, for the sake of their numbers. */
function isClause({ content, isBold }: Line): boolean {
  const text = plainText(content);
  const width = displayWidth(text);
  return width > 200 || (/[。；;.]$/.test(text) && width > (isBold ? 100 : 30));
}

/** Entries that are no field still stand in a control that says what they are, each with a link to its heading. */
function isInContents(paragraph: Element | undefined): boolean {
  const gallery = setting(childAt(paragraph?.parent?.parent, 'w:sdtPr', 'w:docPartObj'), 'w:docPartGallery');
  return (
    gallery === 'Table of Contents' && ['w:hyperlink', 'w:instrText'].some((name) => elementsIn(paragraph, name)[0])
  );
}

/** Underlined spaces are a blank to write in, and would vanish at the end of a line or in a cell. */
function withBlanks(runs: readonly Inline[]): Inline[] {
  const content: Inline[] = [];
  for (let at = 0; at < runs.length; ) {
    const start = at;
    const isUnderlined = runs[at]?.underline;
    while (at < runs.length && runs[at]?.underline === isUnderlined) at++;
    const group = runs.slice(start, at);
    const text = isUnderlined ? plainText(group) : '';
    const rule = (blank: string) => blank.replace(/[^\n]/g, (space) => (space === '\u3000' ? '__' : '_'));
    if (/^[\s_]+$/.test(text) && text !== ' ') content.push({ text: rule(text) });
    else if (!isUnderlined) content.push(...group);
    else content.push(...group.map((run) => ({ ...run, text: run.text.replace(/(?<=\S)\s{3,}(?=\S)/g, rule) })));
  }
  return content;
}
