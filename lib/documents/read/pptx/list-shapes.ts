import { attributeOf, hasFlag } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, elementsIn, textIn } from '../../package/xml-tree';
import { about, lineageOf, type OpenSlide } from './open-slide';

/** In points. */
export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A shape, or the members of a group in their own order. */
interface Placed extends Area {
  shapes: Element[];
}

export function areaOf(shape: Element, slide: OpenSlide): Area {
  const frame = lineageOf(shape, slide)
    .map(
      (each) => childNamed(each, 'p:xfrm') ?? childAt(each, 'p:spPr', 'a:xfrm') ?? childAt(each, 'p:grpSpPr', 'a:xfrm'),
    )
    .find(Boolean);
  const points = (child: string, name: string) => Number(attributeOf(childNamed(frame, child), name)) / 12700 || 0;
  return { x: points('a:off', 'x'), y: points('a:off', 'y'), w: points('a:ext', 'cx'), h: points('a:ext', 'cy') };
}

/** Splits at each clear gap along one axis. Boxes are often drawn a little too large, so a small overlap is still a gap. */
function cut(all: readonly Placed[], start: 'x' | 'y', length: 'w' | 'h'): Placed[][] {
  const runs: Placed[][] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const each of all.toSorted((a, b) => a[start] - b[start])) {
    const margin = Math.min(8, each[length] / 5);
    if (each[start] + margin > end) runs.push([each]);
    else runs.at(-1)?.push(each);
    end = Math.max(end, each[start] + each[length] - margin);
  }
  return runs;
}

function isFigure({ shapes }: Placed): boolean {
  const text = shapes.map((shape) => textIn(childNamed(shape, 'p:txBody') ?? shape)).join('');
  return /^[^\p{L}\d]{0,3}\d[\d,.]*\P{N}{0,4}$/u.test(text.trim());
}

/** Key figures, each above or below its label. */
function isCaptioned(rows: readonly Placed[][]): boolean {
  return rows.length === 2 && rows.some((row) => row.every(isFigure)) && rows.some((row) => !row.some(isFigure));
}

/** Columns are read one after another, unless the shapes make a grid of like rows. */
function inOrder(all: readonly Placed[]): Placed[] {
  if (all.length < 2) return [...all];
  const [rows, columns] = [cut(all, 'y', 'h'), cut(all, 'x', 'w')];
  const heights = rows.map((row) => Math.max(...row.map(({ h }) => h)));
  const isGrid =
    rows.length > 1 &&
    !isCaptioned(rows) &&
    rows.every((row) => row.length > 1) &&
    Math.max(...heights) <= Math.min(...heights) * 1.25;
  const isSideBySide = columns.length > 1 && rows.some((row) => row.length > 1);
  if (isSideBySide && !isGrid) return columns.flatMap(inOrder);
  if (rows.length === 1) return all.toSorted((a, b) => a.y - b.y || a.x - b.x);
  // What runs across the whole slide, above or below columns, is taken off so that the columns show.
  const bands: Placed[][] = [];
  for (const [index, row] of rows.entries()) {
    const open = bands.at(-1);
    const joins = !isGrid && open && open.length > 1 && row.length > 1 && cut([...open, ...row], 'x', 'w').length > 1;
    if (joins && (bands.length > 1 || index < rows.length - 1)) open.push(...row);
    else bands.push([...row]);
  }
  return bands.flatMap(inOrder);
}

function hasContent(shape: Element): boolean {
  return elementsIn(shape, 'a:blip').length > 0 || textIn(childNamed(shape, 'p:txBody') ?? shape).trim() !== '';
}

function place(shape: Element, slide: OpenSlide, isArranged: boolean): Placed[] {
  const placed = (shapes: Element[]) => (shapes.length > 0 ? [{ ...areaOf(shape, slide), shapes }] : []);
  if (hasFlag(about(shape), 'hidden')) {
    slide.lose('hidden_shapes');
    return [];
  }
  switch (shape.name) {
    case 'mc:AlternateContent':
      return childrenNamed(childrenNamed(shape)[0]).flatMap((each) => place(each, slide, isArranged));
    case 'p:grpSp':
      return placed(listShapes(shape, slide, isArranged));
    case 'p:pic':
    case 'p:graphicFrame':
      return placed([shape]);
    case 'p:sp':
    case 'p:cxnSp': {
      if (hasContent(shape)) return placed([shape]);
      const isDrawn =
        lineageOf(shape, slide).length === 1 && !hasFlag(childAt(shape, 'p:nvSpPr', 'p:cNvSpPr'), 'txBox');
      // An empty shape of ours may be the empty label of a key figure.
      if (!isArranged) return placed([shape]);
      if (isDrawn) slide.lose('shapes');
      return [];
    }
    case 'p:contentPart':
      slide.lose('objects');
      return [];
    default:
      return [];
  }
}

/** The shapes that hold something. `isArranged` orders them by where they lie, and not as they were drawn. */
export function listShapes(group: Element | undefined, slide: OpenSlide, isArranged: boolean): Element[] {
  const all = childrenNamed(group).flatMap((shape) => place(shape, slide, isArranged));
  return (isArranged ? inOrder(all) : all).flatMap(({ shapes }) => shapes);
}
