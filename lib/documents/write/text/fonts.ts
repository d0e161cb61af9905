import { readFileSync } from 'node:fs';
import type { Font } from 'fontkit';

export type Weight = 'regular' | 'bold';

const files: Record<Weight, string> = {
  regular: '400Regular/NotoSansSC_400Regular.ttf',
  bold: '700Bold/NotoSansSC_700Bold.ttf',
};

const parsed = new Map<Weight, Font>();

/** Each file is 10 MB, so it is parsed once, when first needed. */
export function fontOf(weight: Weight): Font {
  const known = parsed.get(weight);
  if (known) return known;
  // Bundlers rewrite a `createRequire` that they can see imported. The font cannot be bundled,
  // and nor can fontkit, which reads data files that lie beside its code.
  const load = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const { create }: typeof import('fontkit') = load('fontkit');
  const font = create(readFileSync(load.resolve(`@expo-google-fonts/noto-sans-sc/${files[weight]}`)));
  if (!('layout' in font)) throw new Error(`${files[weight]} is a font collection, not a font.`);
  parsed.set(weight, font);
  return font;
}

/** With no kerning or ligatures, a line is exactly as wide as its characters. `narrow` picks Western quotation marks. */
export function fontFeatures(narrow: boolean): Record<string, boolean> {
  return { kern: false, liga: false, pwid: narrow };
}
