import { ExternalHyperlink, type ParagraphChild, TextRun } from 'docx';
import type { Theme } from '../../themes/theme';
import { type Inline, plainText } from '../../tree';
import { linkAddress } from '../link-address';

/** `size` is in points, and overrides the style's. */
export function toRuns(content: readonly Inline[], { fonts }: Theme, size?: number): ParagraphChild[] {
  // Without the hint, Word sets Chinese quotation marks and dashes in the Latin font.
  const hint = /\p{Script=Han}/u.test(plainText(content)) ? { hint: 'eastAsia' } : undefined;
  return content.flatMap((inline): ParagraphChild[] => {
    const link = linkAddress(inline.link);
    const runs = inline.text.split('\n').map(
      (text, index) =>
        new TextRun({
          text,
          break: index > 0 ? 1 : undefined,
          bold: inline.bold || undefined,
          italics: inline.italic || undefined,
          size: size && size * 2,
          style: link && 'Hyperlink',
          font: inline.code ? { ascii: fonts.code, hAnsi: fonts.code, ...hint } : hint,
        }),
    );
    return link ? [new ExternalHyperlink({ link, children: runs })] : runs;
  });
}
