import { displayWidth } from '@/lib/core/display-width';
import { openPackage } from '../../package/open-package';
import { attributeOf, hasFlag } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, elementsIn } from '../../package/xml-tree';
import { countLosses } from '../count-losses';
import type { NamedFile } from '../reader';
import { type Area, areaOf } from './list-shapes';
import { pptxLosses } from './losses';
import { about, familyOf, lineageOf, type OpenSlide, openSlide, shapesOf } from './open-slide';
import { plainLines, shapeText } from './read-lines';

export interface Overflow {
  slide: number;
  /** The text that does not fit. */
  text: string;
}

const emu = 12700;
/** Narrower than most fonts set it, since the font that will show it is not known. */
const latinEms = 0.44;

function firstNumber(owners: readonly (Element | undefined)[], name: string): number | undefined {
  const value = owners.map((owner) => attributeOf(owner, name)).find(Boolean);
  return value === undefined ? undefined : Number.parseFloat(value);
}

/** The least height that a text needs. `styles` are the lists of levels that it inherits from. */
function heightOf(body: Element | undefined, width: number, styles: (Element | undefined)[], slide: OpenSlide): number {
  const fit = childAt(body, 'a:bodyPr', 'a:normAutofit');
  const scale = (firstNumber([fit], 'fontScale') ?? 1e5) / 1e5;
  const spacing = 1 - (firstNumber([fit], 'lnSpcReduction') ?? 0) / 1e5;
  const lines = plainLines(body, slide);
  const paragraphs = childrenNamed(body, 'a:p').slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1);
  const heights = paragraphs.map((paragraph, at) => {
    const own = childNamed(paragraph, 'a:pPr');
    const levels = [
      own,
      ...styles.map((style) => childNamed(style, `a:lvl${(firstNumber([own], 'lvl') ?? 0) + 1}pPr`)),
    ];
    const under = (...path: string[]) => levels.map((level) => childAt(level, ...path));
    const size =
      ((firstNumber([childAt(paragraph, 'a:r', 'a:rPr'), ...under('a:defRPr')], 'sz') ?? 1800) / 100) * scale;
    const room = Math.max(size, width - (firstNumber(levels, 'marL') ?? 0) / emu);
    const count = (lines[at] ?? '').split('\n').reduce((total, line) => {
      const wide = displayWidth(line) - line.length;
      return total + Math.max(1, Math.ceil(((wide + (line.length - wide) * latinEms) * size) / room));
    }, 0);
    const share = (firstNumber(under('a:lnSpc', 'a:spcPct'), 'val') ?? 1e5) / 1e5;
    const line = (firstNumber([childAt(own, 'a:lnSpc', 'a:spcPts')], 'val') ?? size * 120 * share * spacing) / 100;
    return count * line + (at > 0 ? (firstNumber(under('a:spcBef', 'a:spcPts'), 'val') ?? 0) / 100 : 0);
  });
  return heights.reduce((total, height) => total + height, 0);
}

/** Where a shape's text or table really lies, or null when that cannot be told. */
function inkOf(shape: Element, slide: OpenSlide): Area | null {
  const box = areaOf(shape, slide);
  const [table] = elementsIn(shape, 'a:tbl');
  if (table && shape.name === 'p:graphicFrame') {
    const widths = elementsIn(table, 'a:gridCol').map((column) => (firstNumber([column], 'w') ?? 0) / emu);
    const rows = childrenNamed(table, 'a:tr').map((row) => {
      const cells = childrenNamed(row, 'a:tc').map((cell, at) =>
        /Span=/.test(cell.attributes) ? 0 : heightOf(childNamed(cell, 'a:txBody'), widths[at] ?? box.w, [], slide),
      );
      return Math.max((firstNumber([row], 'h') ?? 0) / emu, ...cells);
    });
    return { ...box, h: rows.reduce((total, height) => total + height, 0) };
  }
  const lineage = lineageOf(shape, slide);
  const frames = lineage.map((each) => childAt(each, 'p:txBody', 'a:bodyPr'));
  const setting = (name: string): string => frames.map((frame) => attributeOf(frame, name)).find(Boolean) ?? '';
  const isTurned = !/^(?:horz)?$/.test(setting('vert')) || firstNumber([childAt(shape, 'p:spPr', 'a:xfrm')], 'rot');
  if (shapeText(shape, slide) === '' || box.w === 0 || isTurned || Number(setting('numCol')) > 1) return null;
  const inherited = { title: 'p:titleStyle', body: 'p:bodyStyle' }[familyOf(shape)];
  const styles = [
    ...lineage.map((each) => childAt(each, 'p:txBody', 'a:lstStyle')),
    inherited ? childAt(slide.master, 'p:txStyles', inherited) : undefined,
  ];
  const width = setting('wrap') === 'none' ? Number.POSITIVE_INFINITY : box.w;
  const h = heightOf(childNamed(shape, 'p:txBody'), width, styles, slide);
  return { ...box, y: box.y + (box.h - h) * ({ ctr: 0.5, b: 1 }[setting('anchor')] ?? 0), h };
}

const shared = (a: Area, b: Area, start: 'x' | 'y', length: 'w' | 'h'): number =>
  Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);

/** The texts that run off their slide, or out of their box and over another text. Grouped shapes are not measured. */
export function findOverflow(deck: NamedFile): Overflow[] {
  const file = openPackage(deck, 'pptx');
  const presentation = file.xml(file.main);
  const bottom = (firstNumber([childNamed(presentation, 'p:sldSz')], 'cy') ?? 6858000) / emu;
  return childrenNamed(childNamed(presentation, 'p:sldIdLst'), 'p:sldId').flatMap((entry, index) => {
    const path = file.relationship(file.main, attributeOf(entry, 'r:id')).target;
    const slide = openSlide(file, path, index + 1, countLosses(pptxLosses));
    const shapes = shapesOf(slide.root).flatMap((shape) => {
      const ink = hasFlag(about(shape), 'hidden') ? null : inkOf(shape, slide);
      return ink ? { shape, ink, box: areaOf(shape, slide) } : [];
    });
    return shapes.flatMap(({ shape, ink, box }) => {
      // What is parked wholly off the slide is not meant to show.
      const isOff = box.y < bottom && box.y + box.h > 0 && (ink.y < -8 || ink.y + ink.h > bottom + 8);
      const covers = (other: Area): boolean =>
        other !== ink &&
        shared(ink, other, 'x', 'w') > 20 &&
        shared(ink, other, 'y', 'h') > 14 &&
        shared(box, other, 'y', 'h') <= 0;
      if (!isOff && !shapes.some((other) => covers(other.ink))) return [];
      const body = childNamed(shape, 'p:txBody') ?? elementsIn(shape, 'a:txBody')[0];
      return { slide: index + 1, text: plainLines(body, slide).join(' ') };
    });
  });
}
