import type { Phrase } from '@/lib/core/language';

/** What the plain-text writer sets and its reader looks for. */
export const underlines = { 1: '=', 2: '-', 3: '.' } as const;

export const chartMarks: Phrase = { zh: '[图]', en: '[Chart]' };
