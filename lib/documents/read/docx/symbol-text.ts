import type { Losses } from './losses';

const pairs = (from: string, to: string) => new Map([...from].map((code, index) => [code, [...to][index]]));

const greek = pairs(
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"$-@\\^¢£¥«¬\xad®¯°±²³´µ¶·¸¹º»¼ÆÇÈÎÐÒÓÔÕÖ×ÛÞâãäåò',
  'ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ∀∃−≅∴⊥′≤∞↔←↑→↓°±″≥×∝∂•÷≠≡≈…∅∩∪∈∠®©™∏√⋅⇔⇒®©™∑∫',
);

/** The signs that forms and lists use: boxes, ticks, bullets, arrows and ringed numbers. */
const fonts: Record<string, Map<string, string | undefined> | undefined> = {
  symbol: greek,
  wingdings: pairs(
    '(*JLlmnopqrtuvx\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8a\x9f¡§¨«Øßàáâèðûüýþ',
    '☎✉☺☹●○■□□□□◆◆❖☒①②③④⑤⑥⑦⑧⑨⑩•○▪□★➢←→↑↓→⇨✗✓☒☑',
  ),
  'wingdings 2': pairs('OPQRST£*jklmnopqrs', '✗✓☒☑☒☒□□①②③④⑤⑥⑦⑧⑨⑩'),
  'wingdings 3': new Map(),
  webdings: pairs('acr', '✓□✗'),
};

export function isSymbolFont(font: string): boolean {
  return Object.hasOwn(fonts, font.toLowerCase());
}

/** Text in a font of signs, whose codes say nothing of what they show. */
export function symbolText(text: string, font: string, losses: Losses): string {
  const signs = fonts[font.toLowerCase()];
  return text.replace(signs ? /[!-\xff\uf020-\uf0ff]/g : /[\uf020-\uf0ff]/g, (character) => {
    const code = String.fromCharCode(character.charCodeAt(0) & 0xff);
    const isItself = code === ' ' || (signs === greek && code <= '~');
    const sign = signs?.get(code) ?? (isItself ? code : undefined);
    if (!sign) losses.add('symbols', font);
    return sign ?? '\ufffd';
  });
}
