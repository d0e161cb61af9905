import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';
import { nestingLimits } from '@/lib/core/limits';
import { deepMarkdown, refuseLargeMarkdown } from './refuse-large-markdown';

/** The tree has no place for these, so they stay the text that they were typed as. */
const keptAsText = ['htmlFlow', 'gfmFootnoteDefinition', 'gfmFootnoteCall', 'gfmPotentialFootnoteCall'];

/** `source` is the text that the nodes' positions refer to. Without `definitions`, `[1]: …` stays text. */
export function parseSyntax(
  markdown: string,
  { definitions = false, name = 'The text' } = {},
): { root: Root; source: string } {
  const text = markdown.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  refuseLargeMarkdown(text, name);
  const standIn = unusedMark(text);
  const source = hideBlanks(mendLines(text), standIn);
  const root = fromMarkdown(source, {
    extensions: [
      gfm({ singleTilde: false }),
      cjkFriendlyExtension(),
      { disable: { null: definitions ? keptAsText : [...keptAsText, 'definition'] } },
    ],
    mdastExtensions: [gfmFromMarkdown()],
  });
  if (isDeeperThan(root, 3 * nestingLimits.markdown)) throw deepMarkdown(name);
  restoreBlanks(root, standIn);
  return { root, source };
}

/** For nesting that only parsing shows. A level of a list takes two nodes, and may hold as many levels of emphasis. */
function isDeeperThan(node: Nodes, depth: number): boolean {
  return depth < 0 || ('children' in node && node.children.some((child) => isDeeperThan(child, depth - 1)));
}

/** Rare punctuation, so that emphasis beside it opens and closes as it would beside an underscore. */
function unusedMark(text: string): string {
  let code = 0x2e00;
  while (text.includes(String.fromCodePoint(code))) code++;
  return String.fromCodePoint(code);
}

const escapeBoldOrBlank = /\\.|(?<![\p{L}\p{N}_])__\p{L}[^_\n]*[^\s_]__(?![\p{L}\p{N}_])|(_{2,})/gu;

function hideBlanks(text: string, standIn: string): string {
  return text.replace(escapeBoldOrBlank, (match, blank?: string) => (blank ? standIn.repeat(blank.length) : match));
}

function restoreBlanks(node: Nodes, standIn: string): void {
  if ('value' in node) node.value = node.value.replaceAll(standIn, '_');
  if ('url' in node) node.url = node.url.replaceAll(standIn, '_');
  if ('alt' in node && node.alt) node.alt = node.alt.replaceAll(standIn, '_');
  if ('children' in node) for (const child of node.children) restoreBlanks(child, standIn);
}

/** ">90%" is no quotation, and nor does an item of "+ 12%" or "# of calls" hold a list or a heading. */
const signAsMarkup = /^( {0,3}(?=>[\d$€£¥￥])|\s*(?:[-*+]|\d{1,3}[.)]) +(?=(?:> ?|[-+] )[\d$€£¥￥]|# (?:of\b|\d)))/;

/** Mends the lines that the parser would take for something else, outside code. */
function mendLines(text: string): string {
  const lines = text.split('\n');
  let fenced = false;
  return lines
    .map((line, index) => {
      if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
      if (fenced) return line;
      // A table on the line after a list item or a quotation would be swallowed as more of its text.
      const startsTable =
        line.startsWith('|') &&
        !lines[index - 1]?.startsWith('|') &&
        /^\|[\s:|]*-[\s:|-]*$/.test(lines[index + 1] ?? '');
      return startsTable ? `\n${line}` : line.replace(signAsMarkup, '$1\\');
    })
    .join('\n');
}
