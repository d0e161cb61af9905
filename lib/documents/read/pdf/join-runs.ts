import { tidyInlines } from '../../inlines';
import { type Inline, plainText } from '../../tree';
import { hasInk, type Run, sizeOf } from './page/page';

/** What the whole document tells about the hyphens at the ends of its lines. */
export interface Spelling {
  words: ReadonlySet<string>;
  /** Its maker broke words to fill lines. */
  isHyphenated: boolean;
}

const unspaced = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u3000-\u303F\uFF00-\uFFEF]/u;
const compounding = /^(?:well|self|non|long|short|high|low|full|half|cross|third|year|e)$/;
const ending = /^(?:[ts]ions?|ments?|ings?|ness|ity|ities|ances?|ences?|able|ible|ly|ed|ers?|ous|ives?|ical|tures?)$/;

export function spellingOf(runs: readonly Run[]): Spelling {
  const words = new Set<string>();
  const broken: string[] = [];
  let line = '';
  let head: string | undefined;
  for (const [index, run] of runs.entries()) {
    const next = runs[index + 1];
    line += run.text + (next && next.left - run.right > 0.15 * run.size ? ' ' : '');
    if (next && !startsLine(run, next)) continue;
    const found = line.toLowerCase().match(/\p{Script=Latin}+(?:-\p{Script=Latin}+)*/gu) ?? [];
    const whole = [...found];
    if (head) broken.push(head + (whole.shift() ?? ''));
    head = /\p{Script=Latin}-\s*$/u.test(line) ? whole.pop() : undefined;
    for (const word of whole) words.add(word);
    line = '';
  }
  return { words, isHyphenated: broken.filter((word) => words.has(word)).length > broken.length / 5 };
}

/**
 * The text of runs that are in reading order. With `spelling`, the spaces that the page shows only as gaps and line
 * ends are put in, though never beside Chinese; without it, the runs are known to hold every character.
 */
export function joinRuns(runs: readonly Run[], spelling?: Spelling, breaksAfter?: ReadonlySet<Run>): Inline[] {
  const size = sizeOf(runs);
  const content: Inline[] = [];
  let last: Run | undefined;
  let anchor: Run | undefined;
  let pending = '';
  for (const [index, run] of runs.entries()) {
    if (spelling && !hasInk(run)) {
      pending = ' ';
      continue;
    }
    const before = content.at(-1);
    if (spelling && last && before) {
      if (breaksAfter?.has(last)) before.text = `${before.text.trimEnd()}\n`;
      else if (startsLine(last, run)) before.text = joinLines(before.text, run.text.trimStart(), spelling);
      else if (!/\s$/.test(before.text) && !/^\s/.test(run.text)) {
        // A space between two styles belongs to neither.
        const isOneStyle = last.bold === run.bold && last.italic === run.italic && last.link === run.link;
        content.push({ ...(isOneStyle && before), text: pending || gapBetween(last, run) });
      }
    }
    const isSmall = run.size < size * 0.85;
    if (!isSmall) anchor = run;
    const beside = isSmall
      ? [anchor, runs[index + 1]].find((other) => other && other.size > run.size && !startsLine(other, run))
      : undefined;
    const rise = beside ? (beside.baseline - run.baseline) / size : 0;
    content.push({
      text: spelling
        ? (/\s$/.test(before?.text ?? '') || (last && startsLine(last, run)) ? run.text.trimStart() : run.text).replace(
            /[ \t]+/g,
            ' ',
          )
        : run.text,
      ...(run.bold && { bold: true }),
      ...(run.italic && { italic: true }),
      ...(run.code && { code: true }),
      ...(run.link && { link: run.link }),
      ...(Math.abs(rise) > 0.08 && { script: rise > 0 ? 'super' : 'sub' }),
    });
    last = run;
    pending = '';
  }
  return tidyInlines(content);
}

export function textOf(runs: readonly Run[], spelling: Spelling = { words: new Set(), isHyphenated: false }): string {
  return plainText(joinRuns(runs, spelling));
}

export function startsLine(last: Run, run: Run): boolean {
  return run.page !== last.page || Math.abs(run.baseline - last.baseline) > 0.7 * Math.max(run.size, last.size);
}

function gapBetween(last: Run, run: Run): string {
  const gap = (run.left - last.right) / Math.max(run.size, last.size);
  // Word sets a quarter of an em between Chinese and Latin, and justifying adds more.
  return gap > (unspaced.test(last.text.slice(-1) + run.text.charAt(0)) ? 0.7 : 0.15) ? ' ' : '';
}

/** The end of a line, as it should stand before the next line's text. */
function joinLines(line: string, next: string, { words, isHyphenated }: Spelling): string {
  const text = line.trimEnd();
  if (text.endsWith('\u00AD')) return text.slice(0, -1);
  if (unspaced.test(text.slice(-1) + next.charAt(0)) || unspaced.test(text.slice(-2).replace(/[^”’…—]$/, '')))
    return text;
  if (!/(?<!\s)[-‐–—/]$/.test(text) || text !== line) return `${text} `;
  const head = /(\p{L}+)[-‐]$/u.exec(text)?.[1]?.toLowerCase();
  const tail = /^\p{Ll}+/u.exec(next)?.[0];
  if (!head || !tail || words.has(`${head}-${tail}`)) return text;
  const isOneWord =
    words.has(head + tail) ||
    ending.test(tail) ||
    (isHyphenated && !compounding.test(head) && !(words.has(head) && words.has(tail)));
  return isOneWord ? text.slice(0, -1) : text;
}

/** The room that the start of a run would have needed on the line before. */
export function firstWordWidth(run: Run): number {
  const text = run.text.trim();
  if (unspaced.test(text.charAt(0))) return run.size * 2;
  return ((run.right - run.left) * text.search(/\s|\p{Script=Han}|$/u)) / text.length + run.size * 0.5;
}
