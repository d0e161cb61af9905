import { escapeText } from '../../../package/xml-tree';

const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const runs =
  /<(?:\w+:)?rPh[\s>].*?<\/(?:\w+:)?rPh\s*>|<(?:\w+:)?t(?:\s[^>]*)?(?<!\/)>((?:[^<]|<!\[CDATA\[.*?\]\]>)*)/gs;

/** A workbook writes `_x000D_` for a character that XML cannot hold. */
export function decodeEscapes(text: string): string {
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function encodeEscapes(text: string): string {
  const escaped = (unit: string) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return text.replace(/_(?=x[\da-fA-F]{4}_)|[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, escaped);
}

export function decodeText(raw: string): string {
  if (!/[&<\r]|_x/.test(raw)) return raw;
  const decode = (whole: string, literal?: string, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (literal ?? entities[name] ?? whole);
  return decodeEscapes(
    raw.replace(/\r\n?/g, '\n').replace(/<!\[CDATA\[(.*?)\]\]>|&#(\d+|x[\da-f]+);|&(\w+);/gis, decode),
  );
}

export const encodeText = (text: string) => escapeText(encodeEscapes(text));

/** The text of a string's runs, without its phonetic guide. */
export function textOfRuns(xml: string): string {
  if (xml.startsWith('<t>') && xml.indexOf('<', 3) === xml.length - 4) return decodeText(xml.slice(3, -4));
  let text = '';
  for (const [, run = ''] of xml.matchAll(runs)) text += decodeText(run);
  return text;
}

/** The runs of a text cell as it was stored, wherever they are kept. */
export function runsOfCell(xml: string | undefined, strings: readonly string[]): string | undefined {
  const index = stringIndexOf(xml);
  return index === undefined ? /<(?:\w+:)?is>(.*)<\/(?:\w+:)?is>/s.exec(xml ?? '')?.[1] : strings[index];
}

export function stringIndexOf(xml: string | undefined): number | undefined {
  const index = xml && /^[^>]*\st=["']s["'].*?<(?:\w+:)?v(?:\s[^>]*)?>\s*(\d+)/s.exec(xml)?.[1];
  return index ? Number(index) : undefined;
}

export function inlineCellXml(prefix: string, style: number, runs: string): string {
  const own = runs.replace(/<(\/?)(?:\w+:)?/g, `<$1${prefix}`);
  return `<${prefix}c r=""${style ? ` s="${style}"` : ''} t="inlineStr"><${prefix}is>${own}</${prefix}is></${prefix}c>`;
}
