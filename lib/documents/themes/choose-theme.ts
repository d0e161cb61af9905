import type { ThemeName } from '@/lib/core/look';
import type { Picture } from '../tree';
import { academic } from './academic';
import { brandColors } from './brand-colors';
import { business } from './business';
import { official } from './official';
import type { Theme } from './theme';

export interface Brand {
  theme?: ThemeName;
  /** Six hex digits. */
  color?: string;
  logo?: Picture;
}

const themes: Record<ThemeName, Theme> = { business, academic, official };

export function chooseTheme({ theme = 'business', color, logo }: Brand = {}): Theme {
  const base = themes[theme];
  return { ...base, colors: color ? brandColors(base.colors, color) : base.colors, logo };
}
