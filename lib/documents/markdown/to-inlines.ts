import type { PhrasingContent } from 'mdast';
import { isSafeLink, tidyInlines } from '../inlines';
import type { Inline } from '../tree';

export function toInlines(nodes: readonly PhrasingContent[]): Inline[] {
  return tidyInlines(flatten(nodes, {}));
}

function flatten(nodes: readonly PhrasingContent[], style: Omit<Inline, 'text'>): Inline[] {
  return nodes.flatMap((node, index): Inline[] => {
    switch (node.type) {
      case 'text': {
        // `<br>` at the end of a line is one break, not two.
        const before = nodes[index - 1];
        const broken = before?.type === 'html' && isBreakTag(before.value);
        return [{ text: broken ? node.value.replace(/^\n/, '') : node.value, ...style }];
      }
      case 'strong':
        return flatten(node.children, { ...style, bold: true });
      case 'emphasis':
        return flatten(node.children, { ...style, italic: true });
      case 'inlineCode':
        return [{ text: node.value, ...style, code: true }];
      case 'break':
        return [{ text: '\n', ...style }];
      case 'html':
        return [{ text: isBreakTag(node.value) ? '\n' : node.value, ...style }];
      case 'link':
        return flatten(node.children, isSafeLink(node.url) ? { ...style, link: node.url } : style);
      case 'image':
      case 'imageReference':
        return [{ text: node.alt ?? '', ...style }];
      case 'delete':
      case 'linkReference':
        return flatten(node.children, style);
      case 'footnoteReference':
        return [{ text: `[^${node.identifier}]`, ...style }];
      default:
        return node satisfies never;
    }
  });
}

function isBreakTag(html: string): boolean {
  return /^<br\s*\/?>$/i.test(html);
}
