import { displayWidth } from '@/lib/core/display-width';
import { type Block, plainText, type Table } from '../tree';
import { type Line, paragraphOf, takeLines } from './lines';

const detail = /^([^:：。.!?，,]{1,24})(?::\s+|：\s*)(\S.*)$/;

const isDetail = (text: string): boolean => detail.test(text) && displayWidth(text) <= 160;

/** A cell holds plain text, where a link would lose its address, 10² would read as 102, and a struck-out price as a valid one. */
function needStyles(lines: readonly Line[]): boolean {
  return lines.flat().some(({ link, script, strike }) => link || script || strike);
}

function tableOf(rows: string[][], look: Table['look']): Table {
  const [first = [], ...others] = rows;
  return { type: 'table', look, columns: first.map((title) => ({ title, align: 'left' })), rows: others };
}

/** Opening lines such as "Date: 3 March" become a table of two columns. */
export function setDetails(blocks: readonly Block[], look: Table['look']): Block[] {
  const { lines, rest } = takeLines(blocks, 'start', isDetail);
  if (lines.length < 2 || needStyles(lines)) return [...blocks];
  const rows = lines.map((line) => detail.exec(plainText(line))?.slice(1) ?? []);
  return [tableOf(rows, look), ...rest];
}

/** The lines that name a contract's parties stand at the margin. */
export function setParties(blocks: readonly Block[]): Block[] {
  const { lines, rest } = takeLines(blocks, 'start', isDetail);
  return [...lines.map((line) => paragraphOf([line], { indent: false, align: 'left' })), ...rest];
}

const signatureLine = /^[^:：。，]{1,40}[:：][^。]{0,40}$/;
const signs = /签[字名章]|盖章|\bsign|\bfor\b/i;

/** Two parties' closing lines for signatures stand side by side. */
export function setSignatures(blocks: readonly Block[]): Block[] {
  const { lines, rest } = takeLines(blocks, 'end', (text) => signatureLine.test(text));
  const texts = lines.map(plainText);
  if (!texts.some((text) => signs.test(text))) return [...blocks];
  const half = texts.length / 2;
  const labelOf = (text = ''): string => text.split(/[:：]/)[0] ?? '';
  const isMirrored = half === 1 || labelOf(texts[half - 1]) === labelOf(texts.at(-1));
  if (!Number.isInteger(half) || !isMirrored || needStyles(lines)) {
    return [
      ...rest,
      ...lines.map((line, at) => paragraphOf([line], { indent: false, keepWithNext: at < lines.length - 1 })),
    ];
  }
  const rows = texts.slice(0, half).map((text, at) => [text, texts[half + at] ?? '']);
  return [...rest, tableOf(rows, 'bare')];
}
