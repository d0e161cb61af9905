import { sliceInlines, tidyInlines } from '../../inlines';
import { spellCounter } from '../../list-marker';
import { type Inline, type Marker, plainText } from '../../tree';

const bullet = /^(?:[•◦▪▫■□●○◆◇►▶➢➤✓✔‣⁃·∙]|[-–—*o](?=\s|$))/;
const count = String.raw`(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})`;
const chinese = '[一二三四五六七八九十百零]{1,5}';
const numbered = new RegExp(
  String.raw`^(?:(?:\d{1,2}(?:\.\d{1,2})+\.?|${count}[.)]|\(${count}\)|\[\d{1,3}\])(?=\s|$)|\d{1,3}(?:[、．）]|[.)](?=\p{Script=Han}))|[（(](?:${count}|${chinese})[）)](?=\s|$|\p{Script=Han})|${chinese}、|第${chinese}条(?=\s|$))`,
  'u',
);

export function isBullet(label: string): boolean {
  return !/[\p{L}\p{N}]/u.test(label) || label === 'o';
}

/** The bullet or number that a text opens with. */
export function labelOf(text: string): string | undefined {
  return (bullet.exec(text) ?? numbered.exec(text))?.[0];
}

export function withoutLabel(content: readonly Inline[], label: string): Inline[] {
  return tidyInlines(sliceInlines(content, plainText(content).indexOf(label) + label.length));
}

/** How a list that opens with this label counts, and from what. */
export function parseLabel(label: string): { marker: Marker; start: number } | undefined {
  const [, before = '', digits, after = ''] =
    /^(.*?)(\d+|[a-z]+|[A-Z]+|[一二三四五六七八九十百千零]+)([^\da-zA-Z一二三四五六七八九十百千零]*)$/.exec(label) ??
    [];
  if (digits === undefined) return undefined;
  if (/^\d/.test(digits))
    return String(Number(digits)) === digits
      ? { marker: { counter: 'decimal', before, after }, start: Number(digits) }
      : undefined;
  const letterCase = /[a-z]/.test(digits) ? 'lower' : 'upper';
  const kinds = /^(?:i|[ivxlc]{2,})$/i.test(digits) ? (['Roman', 'Letter'] as const) : (['Letter', 'Roman'] as const);
  for (const counter of [...kinds.map((kind) => `${letterCase}${kind}` as const), 'chinese' as const]) {
    for (let start = 1; start < 400; start++) {
      if (spellCounter(start, counter) === digits) return { marker: { counter, before, after }, start };
    }
  }
  return undefined;
}
