import { spellCounter } from '../../list-marker';
import type { Heading } from '../../tree';

/** How the headings of one level count. */
export interface Sequence {
  counter: 'decimal' | 'chinese';
  before: string;
  after: string;
  /** The levels above whose numbers go before its own, as in `2.1`. */
  parents: number[];
  suffix: ' ' | '';
  /**
   * The top level of the list that it belongs to. Articles that count on through the chapters start a list of their own,
   * since LibreOffice restarts every lower level of one list.
   */
  top: number;
}

export interface HeadingNumbers {
  sequences: Map<number, Sequence>;
  /** What is left to type of each heading that Word numbers. */
  texts: Map<Heading, string>;
}

const numeral = '\\d{1,3}|[一二三四五六七八九十]{1,3}';
const labels = [
  `(第)(${numeral})((?:[章节条]|部分)[、：]?)( ?)`,
  `([（(])(${numeral})([）)])( ?)`,
  `()(${numeral})([、．])( ?)`,
  '((?:Chapter|Article|Section|Part) )(\\d{1,3})([.:]?)( )',
  '()(\\d{1,3}(?:\\.\\d{1,3})*)([.)]?)( )',
  '()(\\d{1,3}(?:\\.\\d{1,3})+|\\d{1,3}(?=\\.))(\\.?)()(?=\\p{Script=Han})',
].map((label) => new RegExp(`^${label}(?=\\S)`, 'u'));

function sequenceOf({ text, level }: Heading): Omit<Sequence, 'top'> | undefined {
  const match = labels.map((label) => label.exec(text)).find(Boolean);
  if (!match) return undefined;
  const [, before = '', number = '', after = '', space] = match;
  const parents = number.split('.').map((_, at, all) => level - all.length + 1 + at);
  const counter = /\d/.test(number) ? 'decimal' : 'chinese';
  return { counter, before, after, parents: parents.slice(0, -1), suffix: space ? ' ' : '' };
}

/** Counts as Word would. Null unless that gives every one of these headings the number that it has. */
function countOut(headings: readonly Heading[], sequences: Map<number, Sequence>): Map<Heading, string> | null {
  const counts = new Map<number, number>();
  const texts = new Map<Heading, string>();
  for (const heading of headings) {
    const { level, text } = heading;
    const sequence = sequences.get(level);
    if (!sequence) continue;
    for (const [other, { top }] of sequences) {
      if (top !== sequence.top) continue;
      // Word would use up the first number of a level that a lower one has skipped.
      if (other < level && !counts.get(other)) return null;
      if (other > level) counts.delete(other);
    }
    if (sequence.parents.some((parent) => parent < sequence.top || sequences.get(parent)?.counter !== 'decimal'))
      return null;
    counts.set(level, (counts.get(level) ?? 0) + 1);
    const numbers = [...sequence.parents, level].map((each) => spellCounter(counts.get(each) ?? 0, sequence.counter));
    const label = sequence.before + numbers.join('.') + sequence.after + sequence.suffix;
    const rest = text.slice(label.length);
    if (!text.startsWith(label) || !/^\S/.test(rest)) return null;
    texts.set(heading, rest);
  }
  return texts;
}

/** Finds the levels whose typed numbers Word can count by itself. A heading with no number, such as "Abstract", may stand among them. */
export function numberHeadings(headings: readonly Heading[]): HeadingNumbers {
  const labelled = headings.filter(sequenceOf);
  let found: HeadingNumbers = { sequences: new Map(), texts: new Map() };
  for (const level of [1, 2, 3, 4]) {
    const [first, ...others] = labelled.filter((heading) => heading.level === level);
    const sequence = first && sequenceOf(first);
    // "1 March" alone is no sequence.
    if (!sequence || (others.length === 0 && found.sequences.size === 0)) continue;
    const above = [...found.sequences.values()].at(-1)?.top ?? level;
    for (const top of new Set([above, level])) {
      const sequences = new Map(found.sequences).set(level, { ...sequence, top });
      const texts = countOut(labelled, sequences);
      if (!texts) continue;
      found = { sequences, texts };
      break;
    }
  }
  return found;
}
