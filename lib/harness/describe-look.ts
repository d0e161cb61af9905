import type { Passage } from '@/lib/quality/passages';
import type { Rendered, Styling } from '@/lib/tools/builtin/render';

/** The judge reads only text, so it is told what code did about the look. Empty when the file has the plain one. */
export function describeLook({ theme, color, logo, lender }: Styling, { document, format }: Rendered): Passage[] {
  if (format === 'md' || format === 'txt') return [];
  const applied = [
    theme && `the ${theme} theme${theme === 'official' ? ' (公文格式)' : ''}`,
    theme === 'official' && document.issuer && 'a red head',
    color && `the colour #${color}`,
    logo && 'the logo',
    lender && format === 'docx' && `the styles and letterhead of ${lender.filename}`,
    document.opening === 'cover' && 'a cover page',
    document.contents && (format === 'pptx' ? 'an agenda slide' : 'a table of contents'),
    format === 'pptx' && document.blocks.some(({ type }) => type === 'notes') && 'speaker notes',
    document.blocks.some(({ type }) => type === 'image') && 'the attached pictures',
  ].filter(Boolean);
  const text = `(The file also has, set by code: ${applied.join('; ')}.)`;
  return applied.length > 0 ? [{ type: 'label', text, section: null }] : [];
}

export function describeFormats(files: readonly Rendered[]): Passage {
  return {
    type: 'label',
    text: `(It is saved as ${files.map(({ filename }) => filename).join(' and ')}.)`,
    section: null,
  };
}
