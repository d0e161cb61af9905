import { type Theme, textWidthOf } from '../../themes/theme';
import type { Document } from '../../tree';
import type { Format } from './define-styles';
import { estimateEms } from './estimate-ems';
import { fitTitle } from './fit-title';

type Formats = Partial<Record<'title' | 'subtitle' | 'issuer' | 'reference' | 'logo', Format>>;

const millimetre = 72 / 25.4;

function sized(size: number, leading = 1.4): Format {
  return { size, line: { height: size * leading, rule: 'exact' } };
}

/** A cover needs a title on it, and something to cover. */
export function openingOf({ opening = 'block', title, blocks }: Document): NonNullable<Document['opening']> {
  return opening === 'cover' && (!title || blocks.length === 0) ? 'block' : opening;
}

export function coverTitleTop({ page }: Theme): number {
  return (page.height - page.top - page.bottom) * 0.27;
}

function cover({ title, language }: Document, theme: Theme): Formats {
  const { colors, sizes, titleAlign: align } = theme;
  const largest = align === 'left' ? 32 : 26;
  const size = estimateEms(title, true) > 45 ? 22 : largest;
  return {
    title: {
      ...sized(size, language === 'zh' ? 1.4 : 1.2),
      ...fitTitle(title, size, textWidthOf(theme), { isCentred: align === 'center', smallest: size - 5 }),
      align,
      keepNext: false,
      before: coverTitleTop(theme),
      after: 16,
      rules: { bottom: { color: colors.accent, width: align === 'left' ? 2.25 : 1, space: 16 } },
    },
    subtitle: { ...sized(Math.max(14, sizes.subtitle), 1.5), align, color: colors.muted },
    issuer: { ...sized(Math.max(13, sizes.subtitle), 1.6), align, color: colors.heading },
    reference: { ...sized(sizes.body, 1.6), align, color: colors.muted },
    logo: { align, before: 44 },
  };
}

/** GB/T 9704: the issuer 35 mm down, the reference two lines below it, a red rule 4 mm below that, and the title after two more lines. */
function redHead({ issuer = '', reference, language }: Document, theme: Theme, pitch: number): Formats {
  const color = theme.colors.accent;
  const fitting = textWidthOf(theme) / (estimateEms(issuer, true) + 0.3);
  // A long name is narrowed before it is made smaller, as printers of red heads do.
  const narrowest = language === 'zh' ? 70 : 100;
  const size = Math.max(22, Math.min(48, Math.floor((fitting * 100) / narrowest)));
  const scale = Math.max(narrowest, Math.min(100, Math.floor((fitting / size) * 100)));
  const closing: Format = {
    after: 2 * pitch,
    rules: { bottom: { color, width: 1.5, space: Math.round(4 * millimetre) } },
  };
  return {
    issuer: {
      ...sized(size, 1.25),
      scale,
      color,
      align: 'center',
      before: 35 * millimetre,
      after: 2 * pitch,
      ...(!reference && closing),
    },
    reference: { ...sized(theme.sizes.body, 1.25), align: 'center', ...closing },
  };
}

function letterhead({ reference }: Document, { colors, sizes }: Theme): Formats {
  return {
    title: { ...sized(sizes.body + 1.5, 1.5), before: 6, after: 10 },
    subtitle: { ...sized(sizes.body, 1.5), color: colors.muted, after: 10 },
    issuer: {
      ...sized(sizes.headings[1]),
      color: colors.accent,
      after: reference ? 8 : 26,
      rules: { bottom: { color: colors.accent, width: 1, space: 7 } },
    },
    reference: { ...sized(sizes.note + 0.5), color: colors.muted, after: 22 },
    logo: { after: 10 },
  };
}

function titleBlock(document: Document, theme: Theme, pitch: number): Formats {
  const { colors, sizes } = theme;
  const isOfficial = theme.name === 'official';
  const align = document.opening === 'centred' ? 'center' : theme.titleAlign;
  const size = align === 'center' ? Math.min(sizes.title, 22) : sizes.title;
  const closing: Format =
    align === 'left'
      ? { after: 18, rules: { bottom: { color: colors.accent, width: 1.25, space: 10 } } }
      : { after: isOfficial ? pitch : 20 };
  const leading = isOfficial ? 1.55 : document.language === 'zh' ? 1.4 : 1.2;
  const fit = fitTitle(document.title, size, textWidthOf(theme), {
    isCentred: align === 'center',
    smallest: isOfficial ? size : size - 4,
    // The rule under it is as wide as it is.
    keepsWidth: align === 'left' && !document.subtitle,
  });
  const quiet = { align, color: isOfficial ? undefined : colors.muted } as const;
  return {
    title: { ...sized(size, leading), ...fit, align, after: 5, ...(!document.subtitle && closing) },
    subtitle: { ...sized(sizes.subtitle, 1.5), ...quiet, ...closing },
    issuer: { ...sized(sizes.subtitle), align, color: colors.accent, after: document.reference ? 1 : 10 },
    reference: { ...sized(isOfficial ? sizes.body : sizes.note + 0.5), ...quiet, after: isOfficial ? pitch : 10 },
    logo: { align, after: 14 },
  };
}

/** A document has one opening, so the styles of its title and issuer are made for that one. */
export function openingFormats(document: Document, theme: Theme): Formats {
  const opening = openingOf(document);
  if (opening === 'cover') return cover(document, theme);
  const pitch = theme.sizes.body * theme.paragraph[document.language].leading;
  return {
    ...(opening === 'subject' ? letterhead(document, theme) : titleBlock(document, theme, pitch)),
    ...(theme.name === 'official' && document.issuer && redHead(document, theme, pitch)),
  };
}
