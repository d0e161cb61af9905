import type { ThemeName } from '@/lib/core/look';
import type { Brand } from '../themes/choose-theme';
import type { Setting } from './apply-template';

/** A contract is black on white, unless it is asked to be otherwise. */
export function customaryTheme({ theme, template, color }: Setting & Brand): ThemeName | undefined {
  return theme ?? (template === 'contract' && !color ? 'academic' : undefined);
}
