import type { Theme } from './theme';

const channels = (color: string): number[] => [0, 2, 4].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

export function mix(color: string, other: string, share: number): string {
  const targets = channels(other);
  return channels(color)
    .map((value, at) => Math.round(value + ((targets[at] ?? 0) - value) * share))
    .map((value) => value.toString(16).padStart(2, '0'))
    .join('')
    .toUpperCase();
}

/** Against white, as WCAG measures it. */
export function contrastOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** A brand's colour, darkened only as far as text on white, and white text on it, need to be read. */
export function readableAccent(color: string): string {
  let accent = color.toUpperCase();
  for (let share = 0.04; contrastOf(accent) < 4.5; share += 0.04) accent = mix(color, '000000', share);
  return accent;
}

export function brandColors(colors: Theme['colors'], color: string): Theme['colors'] {
  const accent = readableAccent(color);
  const [lighter, darker] = [
    (share: number) => mix(accent, 'FFFFFF', share),
    (share: number) => mix(accent, '000000', share),
  ];
  return {
    ...colors,
    accent,
    tint: lighter(0.93),
    onAccent: lighter(0.85),
    heading: colors.heading === colors.accent ? accent : colors.heading,
    series: [accent, lighter(0.5), '8793A3', darker(0.45), lighter(0.75), '4A5666', 'C9CFD8', lighter(0.25)],
  };
}
