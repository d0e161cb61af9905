import type { Language } from '@/lib/core/language';
import { requiredCount } from '@/lib/core/requirement';
import { type WriteTextInput, writeTextTool } from '@/lib/tools/builtin/write-text';
import type { Brief } from '../brief';
import type { Results, Step } from '../graph';
import { materialFor } from './material';

/** What one English word comes to in each language's unit of length. */
export const lengthPerWord: Record<Language, number> = { en: 1, zh: 1.7 };

/** The length to aim for, when the request gives one. */
export function targetLength({ requirements }: Brief): number | null {
  const { min = null, max = null } = requiredCount(requirements, 'words') ?? {};
  if (min !== null && max !== null) return (min + max) / 2;
  return min !== null ? min * 1.2 : max && max * 0.8;
}

/** A part of a document that the model writes. */
export interface Piece {
  id: string;
  title: string;
  /** Null when the piece is the whole document. */
  heading: string | null;
  points?: string;
  background?: string;
  assignment: string;
  length: number;
  onFailure?: Step['onFailure'];
}

/** `findings` is what the steps in `needs` found out. */
export function proseStep(piece: Piece, brief: Brief, needs: string[], findings: (results: Results) => string): Step {
  const { id, title, heading, points, background = '', assignment, length, onFailure } = piece;
  const { request, language, generalKnowledge, assumed } = brief;
  return {
    id,
    title,
    action: writeTextTool.action,
    needs,
    onFailure,
    section: heading,
    points,
    input: (results, { revisions }): WriteTextInput => ({
      request,
      language,
      material: materialFor(brief, findings(results), heading ?? request),
      background: [background, assumed && `The user is told that this was assumed: ${assumed}`]
        .filter(Boolean)
        .join('\n'),
      assignment,
      length,
      generalKnowledge,
      revision: revisions[id],
    }),
  };
}
