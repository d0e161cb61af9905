import { declaration, escapeAttribute, escapeText } from '../../package/xml-tree';

export const schemas = 'http://schemas.openxmlformats.org';
export const relationshipTypes = `${schemas}/officeDocument/2006/relationships`;

export function spreadsheetPart(root: string, content: string): string {
  return `${declaration}<${root} xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relationshipTypes}">${content}</${root}>`;
}

/** Empty when there are no items, as most of Excel's lists may not be. */
export function listOf(name: string, items: readonly string[], { isCounted = true } = {}): string {
  return items.length > 0 ? `<${name}${isCounted ? ` count="${items.length}"` : ''}>${items.join('')}</${name}>` : '';
}

/** Excel spells what XML cannot hold as `_x0001_`, so a text that looks like that must be escaped as well. */
function spell(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/giu, (character) => {
    return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  });
}

export function cellText(text: string): string {
  return escapeText(spell(text));
}

export function cellAttribute(text: string): string {
  return escapeAttribute(spell(text));
}

/** Gives each distinct entry the next number. */
export function numbering(first: readonly string[] = []): { idOf(entry: string): number; all(): string[] } {
  const ids = new Map(first.map((entry, id) => [entry, id]));
  return {
    idOf(entry) {
      const id = ids.get(entry) ?? ids.size;
      if (id === ids.size) ids.set(entry, id);
      return id;
    },
    all: () => [...ids.keys()],
  };
}
