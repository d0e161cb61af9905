export const appearances = ['light', 'dark', 'system'] as const;
export type Appearance = (typeof appearances)[number];

export const appearanceCookie = 'octavo_appearance';

export function chooseAppearance(chosen: string | undefined): Appearance {
  return appearances.find((appearance) => appearance === chosen) ?? 'system';
}
