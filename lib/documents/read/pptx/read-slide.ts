import { kindOf } from '../../package/open-source';
import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, elementsIn, textIn } from '../../package/xml-tree';
import { parseShapeName, shapeNames } from '../../shape-names';
import { pageMark, withoutPageNumbers } from '../page-numbers';
import { addHeading, addLines, type Draft } from './draft';
import { areaOf, listShapes } from './list-shapes';
import { about, familyOf, type OpenSlide, placeholderType, relatedPart, shapesOf } from './open-slide';
import { readFrame, readPicture } from './read-graphic';
import { plainLines, readLines, shapeText } from './read-lines';
import { isRepeat, readOwnText } from './read-own-text';

const nameOf = (shape: Element) => parseShapeName(attributeOf(about(shape), 'name'));
const isMargin = (shape: Element) => /^(?:dt|ftr|hdr|sldNum)$/.test(familyOf(shape));

/** Many decks have their titles in plain text boxes: short, larger than all else, and at the top unless on the cover. */
function guessTitle(shapes: Element[], slide: OpenSlide, isFirst: boolean): Element | undefined {
  const sizeOf = (shape: Element) => Number(attributeOf(elementsIn(shape, 'a:rPr')[0], 'sz')) || 1800;
  const texts = shapes.filter((shape) => /\p{L}/u.test(shapeText(shape, slide)));
  const top = Math.min(...texts.map((shape) => areaOf(shape, slide).y));
  const near = texts.filter((shape) => isFirst || areaOf(shape, slide).y <= top + 40);
  const [first, second] = near.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  if (!first || sizeOf(first) < 2000 || (second && sizeOf(second) === sizeOf(first))) return undefined;
  const lines = plainLines(childNamed(first, 'p:txBody'), slide).filter((line) => line.trim());
  return lines.length <= 2 && lines.join('').length <= 100 ? first : undefined;
}

/** Adds the title of someone else's slide, and gives the shapes that it has used up. */
function readTitle(shapes: Element[], slide: OpenSlide, draft: Draft, isFirst: boolean): (Element | undefined)[] {
  const title = shapes.find((shape) => familyOf(shape) === 'title') ?? guessTitle(shapes, slide, isFirst);
  const layout = attributeOf(slide.layout, 'type');
  if (!title) {
    if (draft.blocks.length > 0 && shapes.length > 0) draft.blocks.push({ type: 'break' });
    return [];
  }
  const text = shapeText(title, slide);
  const isPlain =
    shapes.length <= 4 && shapes.every((shape) => shape.name !== 'p:graphicFrame' && placeholderType(shape) !== 'obj');
  if (isFirst && (layout === 'title' || placeholderType(title) === 'ctrTitle' || isPlain)) {
    const subtitle = shapes.find((shape) => placeholderType(shape) === 'subTitle');
    const [line, ...more] = plainLines(childNamed(subtitle, 'p:txBody'), slide).filter((each) => each.trim());
    draft.front.title = text;
    draft.given.add(text);
    if (!subtitle || !line || more.length > 0) return [title];
    draft.front.subtitle = shapeText(subtitle, slide);
    return [title, subtitle];
  }
  addHeading(draft, text, layout === 'secHead' ? 1 : draft.level);
  if (layout === 'secHead') draft.level = 2;
  return [title];
}

/** A slide's number may be typed, and the count of slides always is. */
const typedCount = new RegExp(`(${pageMark}[\\s页,，]*(?:of|[/／共])\\s*)\\d+`, 'i');

/** What a shape says besides its slide number or automatic date. */
function wordsBeside(shape: Element): string {
  const runText = (run: Element) =>
    run.name === 'a:fld' ? pageMark : run.name === 'a:br' ? ' ' : elementsIn(run, 'a:t').map(textIn).join('');
  const text = elementsIn(shape, 'a:p')
    .map((paragraph) => childrenNamed(paragraph).map(runText).join(''))
    .join(' ');
  const marked = text.includes(pageMark) ? text : text.replace(/\b\d{1,3}\b|‹#›/, pageMark);
  const words = withoutPageNumbers(marked.replace(typedCount, `$1${pageMark}`));
  return /[\p{L}\p{N}]/u.test(words) ? words : '';
}

/** Numbers and automatic dates are made again by any writer. Other text is kept once. */
function readMargin(shape: Element, slide: OpenSlide, draft: Draft): void {
  const isFooter = familyOf(shape) === 'ftr';
  const isAutomatic = !isFooter && (familyOf(shape) === 'sldNum' || elementsIn(shape, 'a:fld').length > 0);
  const text = isAutomatic ? wordsBeside(shape) : shapeText(shape, slide);
  const isOwn = slide.isOurs && nameOf(shape).role === shapeNames.footer;
  if (!text || text === draft.front.footer || (!isOwn && isRepeat(text, draft))) return;
  if (isFooter && !draft.front.footer) draft.front.footer = text;
  else draft.blocks.push({ type: 'paragraph', style: 'note', content: [{ text }] });
  draft.given.add(text);
}

function readNotes(slide: OpenSlide, draft: Draft, start: number): void {
  const path = relatedPart(slide.file, slide.path, 'notesSlide');
  if (!path) return;
  const shapes = elementsIn(slide.file.xml(path), 'p:sp').filter((shape) => /^(?:body)?$/.test(familyOf(shape)));
  const texts = shapes.flatMap((shape) => plainLines(childNamed(shape, 'p:txBody'), { ...slide, path }));
  const isOwn = slide.isOurs && shapes.some((shape) => nameOf(shape).role === shapeNames.notes);
  const places = isOwn && shapes[0] ? nameOf(shapes[0]).detail.split(',').map(Number) : [];
  const count = draft.blocks.length - start;
  for (const [at, text] of (isOwn ? texts : [texts.join('\n')]).entries()) {
    const before = Math.min(count, Math.max(0, places[at] || 0));
    if (text.trim()) draft.blocks.splice(draft.blocks.length - before, 0, { type: 'notes', text: text.trim() });
  }
}

function countUnread({ file, path, root, lose }: OpenSlide): void {
  for (const each of file.relationships(path)) {
    if (kindOf(each) === 'comments' && file.has(each.target))
      lose('comments', childrenNamed(file.xml(each.target)).length);
  }
  const isAnimated =
    elementsIn(root, 'p:spTgt').length > 0 ||
    elementsIn(root, 'p:transition').some((each) => childrenNamed(each).length > 0);
  if (isAnimated) lose('animations');
  lose('equations', elementsIn(root, 'a14:m').length);
  lose('objects', childrenNamed(childAt(root, 'p:cSld', 'p:controls')).length);
}

export function readSlide(slide: OpenSlide, draft: Draft, number: number, isFirst: boolean): void {
  const start = draft.blocks.length;
  const ownNames: string[] = Object.values(shapeNames);
  const isOwn = (shape: Element) =>
    [nameOf(shape).role, nameOf(shape).role.replace(/ [\d/]+$/, '')].some((role) => ownNames.includes(role));
  const isWritten = slide.isOurs && shapesOf(slide.root).some((shape) => !isMargin(shape) && isOwn(shape));
  const all = listShapes(childAt(slide.root, 'p:cSld', 'p:spTree'), slide, !isWritten);
  const shapes = all.filter((shape) => !isMargin(shape));
  const used = isWritten ? [] : readTitle(shapes, slide, draft, isFirst);
  for (const shape of shapes) {
    if (shape.name === 'p:graphicFrame') {
      readFrame(shape, slide, draft);
      continue;
    }
    readPicture(shape, slide, draft);
    if (shape.name === 'p:pic' || used.includes(shape) || (isWritten && readOwnText(shape, slide, draft, number)))
      continue;
    const body = childNamed(shape, 'p:txBody');
    if (familyOf(shape) === 'title') addHeading(draft, shapeText(shape, slide));
    else if (plainLines(body, slide).join('').trim()) addLines(draft, readLines(body, slide, shape), false);
    else if (isWritten && !familyOf(shape)) slide.lose('shapes');
  }
  // A slide that is nothing but its background is a picture of one.
  const background = childAt(slide.root, 'p:cSld', 'p:bg');
  if (background && shapes.length === 0) readPicture(background, slide, draft);
  if (draft.chartTitle) addHeading(draft, draft.chartTitle);
  draft.chartTitle = undefined;
  for (const shape of all.filter(isMargin)) readMargin(shape, slide, draft);
  readNotes(slide, draft, start);
  countUnread(slide);
  if (!slide.isOurs) slide.lose('slide_layout');
  const header =
    slide.isOurs &&
    [slide.layout, slide.master].flatMap(shapesOf).find((shape) => nameOf(shape).role === shapeNames.header);
  if (header) draft.front.header ??= shapeText(header, slide);
  if (isWritten)
    draft.level = draft.blocks.slice(start).find((block) => block.type === 'heading')?.level ?? draft.level;
}
