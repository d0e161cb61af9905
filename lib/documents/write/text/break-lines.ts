import { LineBreaker } from 'linebreak';
import { business } from '../../themes/business';
import type { Face } from '../../themes/theme';
import { type Inline, plainText } from '../../tree';
import { type Cluster, toClusters, trimMarks } from './to-clusters';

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
  /** Two Chinese punctuation marks in a row share their blank half, as in print. Slides do not do this. */
  trimsMarks?: boolean;
}

/** Breaks are found in the whole text, so a change to bold never lets a comma start a line. Gives at least one line. */
export function breakLines(
  content: readonly Inline[],
  size: number,
  width: number,
  face: Face = business.fonts.body,
  { indent = 0, tracking = 0, keepsWords = false, trimsMarks = false }: Setting = {},
): Line[] {
  const measured = measure(content, face, trimsMarks);
  const { clusters } = measured;
  const lines: Line[] = [];
  let [start, used, ink] = [0, 0, 0];
  for (let index = 0, next = clusters[0]; next; next = clusters[++index]) {
    used += next.width > 0 ? next.width * size + tracking : 0;
    const isFull = index > start && isInk(next) && used > width - (lines.length === 0 ? indent : 0) + 1e-4;
    if (isInk(next) && !isFull) ink = used;
    if (!isFull && next.text !== '\n') continue;
    const end = isFull ? lastBreak(measured, start, index, keepsWords) : index + 1;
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
  trimsMarks: boolean;
  text: string;
  clusters: Cluster[];
  /** Both are found only when a line needs them. */
  breaks?: Set<number>;
  words?: Intl.Segments;
}

/** Fitting a slide wraps the same text at many sizes. */
const known = new WeakMap<readonly Inline[], Measured>();

function measure(content: readonly Inline[], face: Face, trimsMarks: boolean): Measured {
  const found = known.get(content);
  const text = plainText(content);
  if (found?.face === face && found.trimsMarks === trimsMarks && found.text === text) return found;
  const measured = { face, trimsMarks, text, clusters: toClusters(content, face) };
  if (trimsMarks) trimMarks(measured.clusters, text);
  known.set(content, measured);
  return measured;
}

/** The last cluster up to `full` that may start a line. A word longer than the line is cut where the line is full. */
function lastBreak(measured: Measured, start: number, full: number, keepsWords: boolean): number {
  for (let index = full; index > start; index--) {
    const cluster = measured.clusters[index];
    if (cluster && !cluster.inline.script && mayBreak(measured, cluster.offset, keepsWords)) return index;
  }
  return full;
}

/** Most places in Chinese are settled by the two characters beside them, which is far quicker than Unicode's rules. */
function mayBreak(measured: Measured, offset: number, keepsWords: boolean): boolean {
  const { text } = measured;
  const pair = text.slice(offset - 1, offset + 1);
  if (keepsWords) {
    measured.words ??= new Intl.Segmenter('zh', { granularity: 'word' }).segment(text);
    if (measured.words.containing(offset)?.index !== offset || /.的|[各每本第该]./.test(pair)) return false;
  }
  // A figure stays with its unit.
  if (/[\d万亿][万亿元年月日]/.test(pair) || /.[，。、；：]/.test(pair)) return false;
  if (/[\u4E00-\u9FFF，。、；：][\u4E00-\u9FFF]/.test(pair)) return true;
  measured.breaks ??= new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  return measured.breaks.has(offset);
}
