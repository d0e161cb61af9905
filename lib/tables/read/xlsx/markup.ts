/** Pieces of patterns. Elements are known by their local names, which transitional and strict files share. */
export const prefix = '(?:[\\w.-]+:)?';
export const attributeList = `((?:\\s+[^\\s=<>]+\\s*=\\s*(?:"[^"]*"|'[^']*'))*)\\s*`;

const scratch = Buffer.alloc(1024);
const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const textRuns = new RegExp(
  `<${prefix}rPh[\\s>][^]*?(?:</${prefix}rPh\\s*>|$)|<${prefix}t${attributeList}>([^<]*)`,
  'g',
);
const attribute = /(?:[^\s=:]+:)?([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

export type Attributes = Partial<Record<string, string>>;

/** Matches one element, and captures its attributes and its content. One that is never closed runs to the end, and is searched once. */
export function elementPattern(name: string, flags = ''): RegExp {
  return new RegExp(`<${prefix}${name}${attributeList}(?:/>|>([^]*?)(?:</${prefix}${name}\\s*>|$))`, flags);
}

/** The attributes of each element of one name. */
export function elements(xml: string, name: string): Attributes[] {
  return [...xml.matchAll(new RegExp(`<${prefix}${name}${attributeList}/?>`, 'g'))].map(([, list]) => attributes(list));
}

export function contentOf(xml: string, name: string): string {
  return elementPattern(name).exec(xml)?.[2] ?? '';
}

export function attributes(list = ''): Attributes {
  const found: Attributes = {};
  for (const [, name = '', double, single] of list.matchAll(attribute)) found[name] = decode(double ?? single ?? '');
  return found;
}

export function isOn(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true';
}

/** Whether a font, or any run of a text, is struck through. */
export function hasStrike(xml: string): boolean {
  return xml.includes('strike') && elements(xml, 'strike').some(({ val = '1' }) => isOn(val));
}

/** The text of a string's runs, without the phonetic guide that Japanese and Chinese cells may carry. */
export function richText(xml: string): string {
  let text = '';
  for (const [, , run] of xml.matchAll(textRuns)) text += decode(run ?? '');
  return text;
}

function characterOf(code: number): string {
  if (code > 0x10ffff) throw new Error(`there is no character ${code}`);
  return String.fromCodePoint(code);
}

/** Turns bytes of XML into text that has memory of its own: V8 would keep a whole block alive for a slice of it. */
export function decode(raw: string): string {
  if (raw.length < 13 && !/[&_\r\x80-\xff]/.test(raw)) return raw;
  const text =
    raw.length > scratch.length
      ? Buffer.from(raw, 'latin1').toString()
      : scratch.toString('utf8', 0, scratch.write(raw, 'latin1'));
  if (!/[&\r]|_x/.test(text)) return text;
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/&(?:#(\d+|x[\da-fA-F]+)|(amp|lt|gt|quot|apos));/g, (_, code: string | undefined, name: string) =>
      code ? characterOf(Number(`0${code}`)) : (entities[name] ?? ''),
    )
    .replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
