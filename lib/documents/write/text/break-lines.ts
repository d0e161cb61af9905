import { LineBreaker } from 'linebreak';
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

/** Breaks are found in the whole text, so a change to bold never lets a comma start a line. Gives at least one line. */
export function breakLines(content: readonly Inline[], size: number, width: number): Line[] {
  const lines: Line[] = [];
  const room = width / size + 1e-6;
  let open: Cluster[] = [];
  let used = 0;
  const close = (wrapped: boolean) => {
    lines.push({ clusters: open, width: inkWidth(open) * size, wrapped });
    open = [];
    used = 0;
  };
  for (const word of toWords(content)) {
    for (const piece of inkWidth(word) > room ? word.map((cluster) => [cluster]) : [word]) {
      const ink = inkWidth(piece);
      if (open.length > 0 && ink > 0 && used + ink > room) close(true);
      open.push(...piece);
      used += piece.reduce((sum, cluster) => sum + cluster.width, 0);
    }
    if (word.at(-1)?.text === '\n') close(false);
  }
  if (open.length > 0 || lines.length === 0) close(false);
  return lines;
}

export function textWidth(text: string, size: number, bold = false): number {
  return inkWidth(toClusters([{ text, bold }])) * size;
}

function inkWidth(clusters: readonly Cluster[]): number {
  const end = clusters.findLastIndex((cluster) => cluster.text !== ' ' && cluster.text !== '\n');
  return clusters.reduce((sum, cluster, index) => (index <= end ? sum + cluster.width : sum), 0);
}

/** Fitting a slide wraps the same text at many sizes. */
const knownWords = new WeakMap<readonly Inline[], Cluster[][]>();

function toWords(content: readonly Inline[]): Cluster[][] {
  const known = knownWords.get(content);
  if (known) return known;
  const text = plainText(content);
  const breaks = new Set([...new LineBreaker(text)].map(({ position }) => position));
  const words: Cluster[][] = [];
  for (const cluster of toClusters(content)) {
    // A figure stays with its Chinese unit.
    const isUnit = /[万亿元年月日]/.test(cluster.text) && /[\d万亿]/.test(text[cluster.offset - 1] ?? '');
    const last = words.at(-1);
    if (last && (isUnit || !breaks.has(cluster.offset))) last.push(cluster);
    else words.push([cluster]);
  }
  knownWords.set(content, words);
  return words;
}
