import { getResolvedPDFJS } from 'unpdf';
import type { PdfPage } from '../file/open-pdf';
import { apply, identity, type Matrix, mapRectangle, multiply, toMatrix } from './matrix';
import { heightOf, type Mark, type Page, type Run, widthOf } from './page';
import { tracePath } from './trace-path';
import { type Font, type Glyph, type Link, type TextState, traceText } from './trace-text';

interface State extends TextState {
  lineMatrix: Matrix;
  leading: number;
  stroke: string;
  fill: string;
}

export interface Tracing {
  /** Degrees clockwise. */
  rotation: number;
  links: readonly { url: string; rect: number[] }[];
  unmappedFonts: ReadonlySet<string>;
}

const plainFont: Font = {
  name: '',
  scale: 0.001,
  bold: false,
  italic: false,
  code: false,
  isVertical: false,
  isUnmapped: false,
};

/**
 * Follows a page's drawing operators, because `getTextContent` drops the space at a line's end, guesses at others,
 * and says nothing of rules, pictures or fonts that failed.
 */
export async function tracePage(source: PdfPage, tracing: Tracing): Promise<{ page: Page; lacksFont: boolean }> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await source.getOperatorList({ annotationMode: 0 });
  const { width, height, transform } = source.getViewport({ scale: 1, rotation: tracing.rotation });
  const number = source.pageNumber;
  const page: Page = {
    number,
    width,
    height,
    runs: [],
    pictures: [],
    marks: new Map(),
    rules: [],
    bars: [],
    shapes: [],
  };
  const links = tracing.links.map(({ url, rect }): Link => ({ url, ...mapRectangle(toMatrix(transform), rect) }));
  const strokes = [OPS.stroke, OPS.closeStroke];
  const fills = [OPS.fill, OPS.eoFill];
  const usesFrame = new Set([
    OPS.restore,
    OPS.constructPath,
    OPS.beginText,
    OPS.shadingFill,
    OPS.paintFormXObjectBegin,
    OPS.paintFormXObjectEnd,
    OPS.paintImageXObject,
    OPS.paintInlineImageXObject,
    OPS.paintImageMaskXObject,
    OPS.paintSolidColorImageMask,
  ]);
  const fonts = new Map<string, Font | undefined>();
  const saved: State[] = [];
  const open: { mark?: Mark; isArtifact?: boolean }[] = [];
  let lacksFont = false;
  let state: State = {
    ...{ matrix: toMatrix(transform), textMatrix: identity, lineMatrix: identity, stroke: '#000000', fill: '#000000' },
    ...{ font: plainFont, size: 0, characterSpacing: 0, wordSpacing: 0, stretch: 1, rise: 0, mode: 0, leading: 0 },
  };

  const startLine = (matrix: Matrix) => Object.assign(state, { lineMatrix: matrix, textMatrix: matrix });
  const moveLine = (x: number, y: number) => startLine(multiply(state.lineMatrix, [1, 0, 0, 1, x, y]));
  const setFont = async ([id, size]: [string, number]) => {
    if (!fonts.has(id)) fonts.set(id, await loadFont(source, id, tracing.unmappedFonts));
    Object.assign(state, { font: fonts.get(id) ?? plainFont, size });
  };
  const place = (name?: string) => {
    const placed = {
      ...mapRectangle(state.matrix, [0, 0, 1, 1]),
      page: number,
      source: name,
      isArtifact: open.at(-1)?.isArtifact,
    };
    if (Math.min(widthOf(placed), heightOf(placed)) < 12) return;
    page.pictures.push(placed);
    open.at(-1)?.mark?.pictures.push(placed);
  };
  const penPlace = () => apply(multiply(state.matrix, state.textMatrix), 0, 0);
  let lastEnd = penPlace();
  const show = (glyphs: (Glyph | number)[]) => {
    lacksFont ||= state.font === plainFont;
    const [x, y] = penPlace();
    const step = Math.hypot(x - lastEnd[0], y - lastEnd[1]);
    const runs = traceText(state, glyphs, number, links);
    lastEnd = penPlace();
    for (const run of runs) {
      const last = page.runs.at(-1);
      const twin = page.runs.slice(-3).find((earlier) => overprints(run, earlier));
      if (twin) twin.bold = true;
      else if (run.turn && last?.turn === run.turn && step < run.size * 0.5) last.text += run.text;
      else {
        run.isArtifact = open.at(-1)?.isArtifact;
        page.runs.push(run);
        open.at(-1)?.mark?.runs.push(run);
      }
    }
  };

  let isFrameUnused = false;
  for (const [index, operator] of fnArray.entries()) {
    const operands = argsArray[index] ?? [];
    const [first, second] = operands;
    switch (operator) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        state.matrix = multiply(state.matrix, toMatrix(first));
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        // A picture that PDF.js leaves out shows only as a frame that was set up and not used.
        if (isFrameUnused) place();
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = multiply(state.matrix, toMatrix(operands));
        break;
      case OPS.beginText:
      case OPS.setTextMatrix:
        startLine(toMatrix(first));
        break;
      case OPS.setLeadingMoveText:
        state.leading = -second;
        moveLine(first, second);
        break;
      case OPS.moveText:
        moveLine(first, second);
        break;
      case OPS.nextLine:
        moveLine(0, -state.leading);
        break;
      case OPS.setLeading:
        state.leading = first;
        break;
      case OPS.setCharSpacing:
        state.characterSpacing = first;
        break;
      case OPS.setWordSpacing:
        state.wordSpacing = first;
        break;
      case OPS.setHScale:
        state.stretch = first / 100;
        break;
      case OPS.setTextRise:
        state.rise = first;
        break;
      case OPS.setTextRenderingMode:
        state.mode = first;
        break;
      case OPS.setFont:
        await setFont(operands);
        break;
      case OPS.setGState:
        for (const [key, value] of first) if (key === 'Font') await setFont(value);
        break;
      case OPS.showText:
        show(first);
        break;
      case OPS.setStrokeRGBColor:
        state.stroke = first;
        break;
      case OPS.setFillRGBColor:
        state.fill = first;
        break;
      case OPS.constructPath:
        if (first === OPS.endPath || !second[0]) break;
        tracePath(page, second[0], {
          matrix: state.matrix,
          stroke: fills.includes(first) ? undefined : state.stroke,
          fill: strokes.includes(first) ? undefined : state.fill,
        });
        break;
      case OPS.paintImageXObject:
        place(first);
        break;
      case OPS.paintInlineImageXObject:
      case OPS.paintImageMaskXObject:
        place();
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps: {
        const tag = String(first?.name ?? first);
        if (typeof second === 'number' && !page.marks.has(second))
          page.marks.set(second, { tag, runs: [], pictures: [] });
        if (typeof second === 'number') open.push({ mark: page.marks.get(second) });
        else open.push(tag === 'Artifact' ? { isArtifact: true } : (open.at(-1) ?? {}));
        break;
      }
      case OPS.endMarkedContent:
        open.pop();
        break;
    }
    isFrameUnused = operator === OPS.transform || (isFrameUnused && !usesFrame.has(operator));
  }
  return { page, lacksFont };
}

/** Some programs make bold by drawing the text again, a hair to one side. */
function overprints(run: Run, earlier: Run): boolean {
  const shift = Math.abs(run.left - earlier.left) + Math.abs(run.baseline - earlier.baseline);
  return run.text === earlier.text && run.text.trim() !== '' && shift < Math.min(run.size * 0.08, widthOf(run) / 2);
}

/** Undefined for a font that PDF.js could not load: it then draws nothing for its text, and does not say so. */
async function loadFont(source: PdfPage, id: string, unmapped: ReadonlySet<string>): Promise<Font | undefined> {
  type Loaded = {
    name?: string;
    fontMatrix?: number[];
    bold?: boolean;
    black?: boolean;
    italic?: boolean;
    vertical?: boolean;
  };
  const font = await new Promise<Loaded | string | undefined>((resolve) => source.commonObjs.get(id, resolve));
  if (typeof font !== 'object') return undefined;
  const name = (font.name ?? '').replace(/^[A-Z]{6}\+/, '');
  return {
    name,
    scale: font.fontMatrix?.[0] ?? 0.001,
    bold: Boolean(font.bold || font.black) || /bold|black|heavy|demi|-Medi(?:Ital)?$|^(?:CM|SF)BX/i.test(name),
    italic: Boolean(font.italic) || /ital|oblique|-It$|^(?:CM|SF)TI/i.test(name),
    code: /mono(?!type)|courier|consolas|menlo|^CMTT/i.test(name),
    isVertical: Boolean(font.vertical),
    isUnmapped: unmapped.has(font.name ?? ''),
    hasBoxAtZero: /^[A-Z]AAAAA\+/.test(font.name ?? ''),
  };
}
