import type { Pen } from './pen';
import type { TextStyle } from './text-strips';

/** GB/T 9704 sets 28 characters to a line, which is a little closer than their size. */
const officialCharacters = 28;

/** `indent` is the theme's for a first line, and `character` is the room that a Chinese one takes. */
export function bodyStyle({ theme, language, width }: Pen): TextStyle & { indent: number; character: number } {
  const { leading, indent, after } = theme.paragraph[language];
  const size = theme.sizes.body;
  const character = theme.name === 'official' && language === 'zh' ? width / officialCharacters : size;
  const tracking = character - size;
  return { size, leading, tracking, character, indent: indent * character, below: after, align: 'justify' };
}
