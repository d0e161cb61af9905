import { parseSyntax } from './markdown/parse-syntax';
import { toBlocks } from './markdown/to-blocks';
import type { Block } from './tree';
import { linkedText } from './txt-marks';

/** Turns Markdown as models write it into blocks. No text is dropped, nor the web address of any link. */
export function parseMarkdown(markdown: string): Block[] {
  const { root, source } = parseSyntax(markdown);
  return toBlocks(root.children, source, linkedText);
}
