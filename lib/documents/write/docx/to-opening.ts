import { textWidthOf } from '../../themes/theme';
import type { Document } from '../../tree';
import type { Draft } from './draft';
import { coverTitleTop, openingOf } from './opening-formats';
import type { Paragraph, ParagraphFormat } from './properties';
import { styleIds } from './style-ids';
import { twips } from './tag';
import type { Piece } from './to-pieces';
import { toRuns } from './to-runs';

function frameOf(width: number, anchor: 'page' | 'margin', yAlign: 'top' | 'bottom') {
  return { w: twips(width), wrap: 'around', hAnchor: anchor, vAnchor: anchor, xAlign: 'left', yAlign };
}

/** The colour along the top edge of a cover. */
function toBand({ theme, isLent }: Draft): Paragraph[] {
  if (isLent || theme.name === 'official') return [];
  const line = { height: theme.name === 'business' ? 30 : 12, rule: 'exact' } as const;
  return [{ style: styleIds.band, frame: frameOf(theme.page.width, 'page', 'top'), line, runs: '' }];
}

export function toOpening(document: Document, draft: Draft): Piece[] {
  const opening = openingOf(document);
  const line = (part: 'issuer' | 'reference' | 'title' | 'subtitle', format?: ParagraphFormat): Paragraph[] => {
    const text = document[part];
    return text ? [{ style: styleIds[part], ...format, runs: toRuns(text, draft) }] : [];
  };
  // A lender's Title knows nothing of the opening.
  const centred: ParagraphFormat = draft.isLent && opening === 'centred' ? { align: 'center' } : {};
  const lowered = draft.isLent ? { before: opening === 'cover' ? coverTitleTop(draft.theme) : 0 } : {};
  const title = [...line('title', { ...centred, ...lowered }), ...line('subtitle', centred)];
  if (opening !== 'cover') return [...line('issuer'), ...line('reference'), ...title];
  // Framed paragraphs stand on the page of the next that is not. LibreOffice takes no frame from a style.
  const frame = frameOf(textWidthOf(draft.theme), 'margin', 'bottom');
  return [...toBand(draft), ...line('issuer', { frame }), ...line('reference', { frame }), ...title, 'break'];
}
