import { LineBreaker } from 'linebreak';
import { business } from '../../themes/business';
import type { Face } from '../../themes/theme';
import { type Inline, plainText } from '../../tree';
import { type Cluster, toClusters } from './to-clusters';

export interface Line {
  /** With the spaces or line break that end the line, so that the lines add up to the text. */
  clusters: Cluster[];
  /** In points, without those. */
  width: number;
  /** The text goes on in the next line because this one is full. */
  wrapped: boolean;
}

export interface Setting {
  /** Of the first line, in points. */
  indent?: number;
  /** Points added after each character. */
  tracking?: number;
  /** A title does not break inside a Chinese word. */
  keepsWords?: boolean;
}

/** Breaks are found in the whole text, so a change to bold never lets a comma start a line. Gives at least one line. */
export function breakLines(
  content: readonly Inline[],
  size: number,
  width: number,
  face: Face = business.fonts.body,
  { indent = 0, tracking = 0, keepsWords = false }: Setting = {},
): Line[] {
  const measured = measure(content, face);
  const { clusters } = measured;
  const lines: Line[] = [];
  let [start, used, ink] = [0, 0, 0];
  for (let index = 0, next = clusters[0]; next; next = clusters[++index]) {
    used += next.width > 0 ? next.width * size + tracking : 0;
    const isFull = index > start && isInk(next) && used > width - (lines.length === 0 ? indent : 0) + 1e-4;
    if (isInk(next) && !isFull) ink = used;
    if (!isFull && next.text !== '\n') continue;
    const end = isFull ? lastBreak(clusters, breaksOf(measured, keepsWords), start, index) : index + 1;
    const held = clusters.slice(start, end);
    lines.push({ clusters: held, width: inkWidth(held, size, tracking), wrapped: isFull });
    [start, index, used, ink] = [end, end - 1, 0, 0];
  }
  if (start < clusters.length || lines.length === 0) {
    lines.push({ clusters: clusters.slice(start), width: ink, wrapped: false });
  }
  return lines;
}

export function textWidth(text: string, size: number, bold = false, face: Face = business.fonts.body): number {
  return inkWidth(toClusters([{ text, bold }], face), size, 0);
}

function isInk({ text, width }: Cluster): boolean {
  return width > 0 && text !== ' ';
}

function inkWidth(clusters: readonly Cluster[], size: number, tracking: number): number {
  let [used, ink] = [0, 0];
  for (const cluster of clusters) {
    used += cluster.width > 0 ? cluster.width * size + tracking : 0;
    if (isInk(cluster)) ink = used;
  }
  return ink;
}

interface Measured {
  face: Face;
  text: string;
  clusters: Cluster[];
  /** 1 at each offset where a line may start. Text that fits one line never needs them. */
  breaks?: Uint8Array;
}

/** Fitting a slide wraps the same text at many sizes. */
const known = new WeakMap<readonly Inline[], Measured>();

function measure(content: readonly Inline[], face: Face): Measured {
  const found = known.get(content);
  const text = plainText(content);
  if (found?.face === face && found.text === text) return found;
  const measured = { face, text, clusters: toClusters(content, face) };
  known.set(content, measured);
  return measured;
}

/** The last cluster up to `full` that may start a line. A word longer than the line is cut where the line is full. */
function lastBreak(clusters: readonly Cluster[], breaks: Uint8Array, start: number, full: number): number {
  for (let index = full; index > start; index--) {
    const cluster = clusters[index];
    if (cluster && breaks[cluster.offset] && !cluster.inline.script) return index;
  }
  return full;
}

function breaksOf(measured: Measured, keepsWords: boolean): Uint8Array {
  measured.breaks ??= findBreaks(measured.text);
  if (!keepsWords) return measured.breaks;
  const breaks = new Uint8Array(measured.breaks.length);
  for (const { index } of new Intl.Segmenter('zh', { granularity: 'word' }).segment(measured.text)) {
    breaks[index] = measured.text[index] === '的' ? 0 : (measured.breaks[index] ?? 0);
  }
  return breaks;
}

function findBreaks(text: string): Uint8Array {
  const breaks = new Uint8Array(text.length + 1);
  for (const { position } of new LineBreaker(text)) breaks[position] = 1;
  // A figure stays with its Chinese unit.
  for (const { index } of text.matchAll(/(?<=[\d万亿])[万亿元年月日]/g)) breaks[index] = 0;
  return breaks;
}
