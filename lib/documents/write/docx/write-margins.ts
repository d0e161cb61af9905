import { clip } from '@/lib/core/text';
import { textWidthOf } from '../../themes/theme';
import type { Document } from '../../tree';
import type { Draft } from './draft';
import { estimateEms } from './estimate-ems';
import { copyMargin } from './lender/copy-margin';
import type { Lender } from './lender/open-lender';
import { openingOf } from './opening-formats';
import { type Paragraph, paragraphXml } from './properties';
import { styleIds } from './style-ids';
import { namespaces, tag } from './tag';
import { toPicture } from './to-picture';
import { field, run, toRuns } from './to-runs';

export type Side = 'header' | 'footer';
export type Variant = 'first' | 'default' | 'even';

function runningTitle({ title }: Document, draft: Draft): Paragraph[] {
  const room = textWidthOf(draft.theme) / draft.theme.sizes.note;
  const fitting = Math.floor(([...title].length * room) / estimateEms(title, false));
  return title ? [{ style: styleIds.runningTitle, runs: toRuns(clip(title, fitting), draft) }] : [];
}

function pageNumber({ theme }: Draft, variant: Variant): Paragraph {
  const [style, page] = [styleIds.pageNumber, field('PAGE', '1')];
  switch (theme.pageNumber) {
    case 'of-total':
      return { style, runs: page + run(' / ') + field('NUMPAGES', '1') };
    case 'centred':
      return { style, runs: page };
    case 'dashes':
      return {
        style,
        align: variant === 'even' ? 'left' : undefined,
        runs: run('— ', { isChinese: true }) + page + run(' —', { isChinese: true }),
      };
    default:
      return theme.pageNumber satisfies never;
  }
}

/** Writes the headers and footers. Gives a section's references to them, and whether even pages have their own. */
export function writeMargins(
  document: Document,
  draft: Draft,
  lender?: Lender,
): { references: string; hasEven: boolean } {
  const { theme, parts } = draft;
  const opening = openingOf(document);
  const lent = lender?.margins;
  const numbersPages = !lent?.hasPageNumber;
  const hasEven = lent?.hasEven || (numbersPages && theme.pageNumber === 'dashes');
  const isCover = (variant: Variant) => variant === 'first' && opening === 'cover';
  const line = (style: string, text: string | undefined): Paragraph[] =>
    text ? [{ style, runs: toRuns(text, draft) }] : [];

  function header(variant: Variant, path: string): Paragraph[] {
    const own = line(styleIds.header, document.header);
    if (variant !== 'first')
      return own.length > 0 || !theme.runningTitle || lent?.hasHeader ? own : runningTitle(document, draft);
    if (!theme.logo || lent?.hasPicture) return isCover(variant) ? [] : own;
    const box = isCover(variant) ? { width: 170, height: 48 } : { width: 140, height: 32 };
    const logo = { style: styleIds.logo, runs: toPicture({ picture: theme.logo, alt: 'Logo' }, box, parts, path) };
    return isCover(variant) ? [logo] : [...own, { ...logo, before: own.length > 0 ? 10 : undefined }];
  }

  function footer(variant: Variant): Paragraph[] {
    if (isCover(variant)) return [];
    const own = line(styleIds.footer, document.footer);
    if (!numbersPages || (variant === 'first' && opening === 'subject')) return own;
    const number = pageNumber(draft, variant);
    if (theme.pageNumber === 'dashes') return [number, ...own];
    if (theme.pageNumber === 'centred' || own.length === 0 || lender) return [...own, number];
    // In a frame, as Word sets its own, the number shares a line with the text.
    const frame = { w: 1000, wrap: 'around', hAnchor: 'margin', vAnchor: 'text', xAlign: 'right', y: 1 };
    return [{ ...number, frame }, ...own.map((text) => ({ ...text, right: 56 }))];
  }

  const variants: Variant[] = hasEven ? ['default', 'first', 'even'] : ['default', 'first'];
  const references = (['header', 'footer'] as const).flatMap((side) =>
    variants.map((variant, at) => {
      const name = `${side}${at + 1}`;
      const path = `word/${name}.xml`;
      const source = isCover(variant) && !lent?.hasFirst ? undefined : lent?.pathOf(side, variant);
      const base = lender && source ? copyMargin(lender, source, path, parts) : undefined;
      const own = side === 'header' ? header(variant, path) : footer(variant);
      const paragraphs = (own.length > 0 || base ? own : [{ style: styleIds.spacer, runs: '' }])
        .map(paragraphXml)
        .join('');
      const end = base?.lastIndexOf('</') ?? 0;
      const root = base
        ? base.slice(0, end) + paragraphs + base.slice(end)
        : tag(side === 'header' ? 'hdr' : 'ftr', namespaces, paragraphs);
      const id = parts.changes.relate(parts.main, side, parts.writeXml(name, root, side));
      return tag(`${side}Reference`, { type: variant, 'r:id': id });
    }),
  );
  if (theme.logo && lent?.hasPicture) {
    const message = {
      zh: `${lender?.file.filename} 的页眉已有图片，因此没有再加标志。`,
      en: `The header of ${lender?.file.filename} has a picture of its own, so the logo was not added.`,
    };
    draft.notices.push({ code: 'logo_not_added', message: message[draft.language] });
  }
  return { references: references.join(''), hasEven };
}
