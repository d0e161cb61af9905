import type { Theme } from '../../themes/theme';

/** How large and how loose one slide's content is set. */
export interface Scale {
  theme: Theme;
  /** The size of body text; the other sizes follow from it. */
  body: number;
  /** From 0 to 1: how much spare height goes between paragraphs and into rows. */
  air: number;
}
