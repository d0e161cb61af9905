import { tooDeep } from '@/lib/core/beyond-limit';
import { nestingLimits } from '@/lib/core/limits';
import { type Element, element, type Node, textNode } from './xml-tree';

const token =
  /([^<]+)|<([^\s<>/!?]+)((?:\s+[^\s<>=]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>|<\/([^\s>]+)\s*>|<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|<\?.*?\?>/sy;
const entities: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&apos;': "'" };

/** Keeps names and attributes as written, and loads in no time: each worker thread parses for itself. */
export function parseXml(xml: string, filename = 'The file'): Element {
  const open = [element('')];
  const top = open[0];
  const add = (node: Node) => {
    node.parent = open.at(-1) ?? null;
    node.parent?.children.push(node);
  };
  for (let at = 0; at < xml.length; at = token.lastIndex) {
    token.lastIndex = at;
    const match = token.exec(xml);
    if (!match && xml.startsWith('<!DOCTYPE', at)) throw new Error('it has a DOCTYPE, which no Office file may have');
    if (!match) throw new Error(`its markup breaks at character ${at}`);
    const [, text, name, attributes = '', empty, closing, literal] = match;
    if (text) add(textNode(decodeText(text.replace(/\r\n?/g, '\n'))));
    else if (literal) add(textNode(literal));
    else if (closing && open.pop()?.name !== closing) throw new Error(`</${closing}> closes nothing`);
    else if (name) {
      // The verifier takes the first ">" for the end of a tag.
      const made = element(name, attributes.replaceAll('>', '&gt;'));
      add(made);
      if (!empty && open.push(made) > nestingLimits.xml + 1) {
        throw tooDeep(filename, nestingLimits.xml, 'XML elements', 'Open it and save it again');
      }
    }
  }
  const root = top?.children.find((node) => node.kind === 'element');
  if (!root || open.length > 1) throw new Error('it is cut short');
  root.parent = null;
  return root;
}

export function decodePart(content: Uint8Array): string {
  const encoding = content[0] === 0xff ? 'utf-16le' : content[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(content);
}

function decodeText(text: string): string {
  return text.replace(/&(?:#(\d+);|#x([\da-f]+);|\w*;?)/gi, (entity, decimal?: string, hex?: string) => {
    const code = Number(decimal ?? `0x${hex}`);
    const decoded = code <= 0x10ffff ? String.fromCodePoint(code) : entities[entity];
    if (decoded === undefined) throw new Error(`${entity} is not an entity`);
    return decoded;
  });
}

/** Empty when the element or the attribute is not there. */
export function attributeOf(owner: Element | undefined, name: string): string {
  for (const [, key, , value = ''] of (owner?.attributes ?? '').matchAll(/([^\s=]+)\s*=\s*(["'])(.*?)\2/gs)) {
    if (key === name) return value.replace(/&(#\d{1,6}|#x[\da-fA-F]{1,5}|amp|lt|gt|quot|apos);/g, decodeText);
  }
  return '';
}

export function hasFlag(owner: Element | undefined, name: string): boolean {
  return /^(?:1|true)$/.test(attributeOf(owner, name));
}

/** One of Word's switches, which is on unless it says otherwise. */
export function isSwitchedOn(setting: Element | undefined): boolean {
  return setting !== undefined && !/^(?:0|false|off)$/.test(attributeOf(setting, 'w:val'));
}
