import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import { cleanDocument } from '../clean-document';
import { planDeck } from './plan-deck';

/** How many slides the deck would have, its cover included, without making the file. */
export function countSlides(document: Document, theme: Theme): number {
  return planDeck(cleanDocument(document).document, theme).length;
}
