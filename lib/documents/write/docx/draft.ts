import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Theme } from '../../themes/theme';
import type { Lists } from './define-lists';
import type { Parts } from './start-parts';

/** What every part of one file is written with. */
export interface Draft {
  /** With a lender's page and text size, if there is one. */
  theme: Theme;
  language: Language;
  isLent: boolean;
  parts: Parts;
  lists: Lists;
  notices: Notice[];
}
