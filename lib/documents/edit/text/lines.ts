export interface Line {
  text: string;
  isItem: boolean;
  /** Of an item, from 0. */
  depth: number;
}

export function toLines(text: string): Line[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const found = lines.map((line) => /^([ \t]*)[-•] +(?=\S)/.exec(line));
  const indents = [...new Set([0, ...found.map((match) => match?.[1]?.length ?? 0)])].sort((a, b) => a - b);
  return lines.map((line, index) => {
    const [marker = '', indent = ''] = found[index] ?? [];
    return {
      text: line.slice(marker.length),
      isItem: marker !== '',
      depth: Math.min(8, indents.indexOf(indent.length)),
    };
  });
}

const numeral = '[一二三四五六七八九十百零〇]+';
/** From the highest rank to the lowest. */
const numberings = [
  `第(?:${numeral}|\\d+)(?:章|部分|篇)|(?:Chapter|Part) (?:\\d+|[IVX]+)\\b[.:]?`,
  `第(?:${numeral}|\\d+)节`,
  `第(?:${numeral}|\\d+)条|(?:Article|Section|Clause) \\d+[.:]?`,
  `${numeral}、|[IVX]+\\.(?= )`,
  `[（(]${numeral}[）)]`,
  '\\d{1,2}(?:[、．)）]|\\.(?!\\d))',
  '\\d{1,2}\\.\\d{1,2}\\.?(?=\\s)',
  '\\d{1,2}\\.\\d{1,2}\\.\\d{1,2}\\.?',
  '[（(](?:\\d{1,2}|[a-z])[）)]|[a-z][.)](?= )',
];

/** A number that was typed before a paragraph, with the space around it. */
export function typedNumber(text: string): { marker: string; rank: number } | undefined {
  const found = new RegExp(`^\\s*(?:${numberings.map((each) => `(${each})`).join('|')})\\s*`).exec(text);
  return found ? { marker: found[0], rank: found.slice(1).findIndex(Boolean) } : undefined;
}

const unit = /^(?:%|(?:[mb]illion|thousand|per ?cent|times|(?:hour|day|week|month|year)s)\b|倍|万元|亿)/;

/** The typed number that an automatic one may replace. None where it is part of what is said, as in "Clause 4 applies". */
export function ownNumber(text: string): string {
  const { marker = '', rank = 0 } = typedNumber(text) ?? {};
  const rest = text.slice(marker.length);
  const isCut = /[\d.]$/.test(marker) && /^\d/.test(rest);
  const isCited = rank <= 2 && (/^[a-z(,]/.test(rest) || (/\S$/.test(marker) && /[。，；]/.test(rest)));
  const isQuantity = /\.\d+\s+$/.test(marker) && unit.test(rest);
  return isCut || isCited || isQuantity ? '' : marker;
}

/** Text on one line of an outline. */
export const oneLine = (text: string) => text.replaceAll('\n', '\\n').trim();
