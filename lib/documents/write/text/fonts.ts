import { existsSync, readFileSync } from 'node:fs';
import type { Font } from 'fontkit';
import type { Face } from '../../themes/theme';
import { loader } from './loader';
import { readTables, type Tables } from './true-type';

export interface Typeface {
  file: string;
  font: Font;
  /** For one of our own, which are all plain TrueType. */
  tables?: Tables;
  italic: boolean;
}

export interface Style {
  face: Face;
  bold: boolean;
  italic: boolean;
  code: boolean;
}

/** Fonts are opened only when a character needs them: a Chinese one is over 10 MB. */
type Opener = () => Typeface | undefined;

const families = {
  Arimo: 'arimo',
  Tinos: 'tinos',
  Cousine: 'cousine',
  NotoSansSC: 'noto-sans-sc',
  NotoSerifSC: 'noto-serif-sc',
  NotoSansSymbols2: 'noto-sans-symbols-2',
  NotoEmoji: 'noto-emoji',
};

/** No 仿宋 or 楷体 is both free and small, so a lighter and a darker 宋体 stand in, and still tell a heading from the text. */
const hanWeights: Record<Face['kind'], string> = {
  sans: '400Regular',
  serif: '400Regular',
  fangsong: '300Light',
  kai: '500Medium',
};

/** Where systems keep fonts that have Hangul and the rarest Han characters. */
const systemFiles = [
  '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc',
  '/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc',
  '/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc',
  '/System/Library/Fonts/AppleSDGothicNeo.ttc',
  'C:\\Windows\\Fonts\\malgun.ttf',
  'C:\\Windows\\Fonts\\simsunb.ttf',
];

const opened = new Map<string, Typeface | undefined>();

/** The fonts to try for a character. The Latin ones have the metrics of Arial, Times New Roman and Courier New. */
export function fontsFor({ face, bold, italic, code }: Style) {
  const weight = bold ? '700Bold' : '400Regular';
  const latin = code ? 'Cousine' : face.latin === 'Times New Roman' ? 'Tinos' : 'Arimo';
  const isSans = face.kind === 'sans' || face.eastAsian === '黑体';
  return {
    latin: bundled(latin, italic ? `${weight}_Italic` : weight),
    han: bundled(isSans ? 'NotoSansSC' : 'NotoSerifSC', bold ? weight : hanWeights[face.kind]),
    emoji: bundled('NotoEmoji', '400Regular'),
    spare: [bundled('NotoSansSymbols2', '400Regular'), bundled('Arimo', weight), bundled('NotoSansSC', weight)],
    system: systemFiles.map(installed),
  };
}

function bundled(family: keyof typeof families, cut: string): Opener {
  return once(`@expo-google-fonts/${families[family]}/${cut}/${family}_${cut}.ttf`, (file) => {
    const bytes = readFileSync(loader().resolve(file));
    return { file, font: parse(bytes), tables: readTables(bytes), italic: cut.endsWith('Italic') };
  });
}

function installed(path: string): Opener {
  return once(path, () => {
    if (!existsSync(path)) return undefined;
    try {
      const font = parse(readFileSync(path));
      const { noEmbedding, noSubsetting, bitmapOnly } = font['OS/2'].fsType;
      return noEmbedding || noSubsetting || bitmapOnly ? undefined : { file: path, font, italic: false };
    } catch {
      // Its characters are then reported as missing.
      return undefined;
    }
  });
}

function once(file: string, open: (file: string) => Typeface | undefined): Opener {
  return () => {
    if (!opened.has(file)) opened.set(file, open(file));
    return opened.get(file);
  };
}

function parse(bytes: Buffer): Font {
  const { create }: typeof import('fontkit') = loader()('fontkit');
  const parsed = create(bytes);
  if ('layout' in parsed) return parsed;
  const font = parsed.fonts.find(({ postscriptName }) => postscriptName?.includes('CJKsc')) ?? parsed.fonts[0];
  if (!font) throw new Error('The font collection is empty.');
  return font;
}
