import type { Language } from '@/lib/core/language';
import { itemLabel } from '../../list-marker';
import type { Image, List } from '../../tree';
import { pictureMarks } from '../../txt-marks';

/** An item's mark and the space after it, which Chinese punctuation already holds. */
export function labelOf(list: List, index: number, depth: number): string {
  const label = list.ordered ? itemLabel(list, index, depth) : '-';
  return /[、）．]$/.test(label) ? label : `${label} `;
}

/** Stands where a picture cannot. */
export function pictureLine({ alt }: Image, language: Language): string {
  return `${pictureMarks[language]} ${alt}`.trim();
}
