import type { PhrasingContent } from 'mdast';
import { isSafeLink, tidyInlines } from '../inlines';
import type { Inline } from '../tree';

export function toInlines(nodes: readonly PhrasingContent[]): Inline[] {
  return tidyInlines(flatten(nodes, {}));
}

type Style = Omit<Inline, 'text'>;

const tagStyles: Record<string, Style> = {
  u: { underline: true },
  del: { strike: true },
  sup: { script: 'super' },
  sub: { script: 'sub' },
};

function flatten(nodes: readonly PhrasingContent[], outer: Style): Inline[] {
  const open: { end: number; style: Style }[] = [];
  return nodes.flatMap((node, index): Inline[] => {
    const style: Style = Object.assign({ ...outer }, ...open.map((tag) => tag.style));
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
      case 'html': {
        const closed = open.findIndex(({ end }) => end === index);
        const name = /^<(u|del|sup|sub)>$/i.exec(node.value)?.[1]?.toLowerCase();
        const end = name ? closingTag(nodes, index, name) : -1;
        if (closed >= 0) open.splice(closed, 1);
        else if (name && end >= 0) open.push({ end, style: tagStyles[name] ?? {} });
        else return [{ text: isBreakTag(node.value) ? '\n' : node.value, ...style }];
        return [];
      }
      case 'link':
        return flatten(node.children, isSafeLink(node.url) ? { ...style, link: node.url } : style);
      case 'image':
      case 'imageReference':
        return [{ text: node.alt ?? '', ...style }];
      case 'delete': {
        if (!isRange(nodes[index - 1], node.children[0])) return flatten(node.children, { ...style, strike: true });
        return [{ text: '~~', ...style }, ...flatten(node.children, style), { text: '~~', ...style }];
      }
      case 'linkReference':
        return flatten(node.children, style);
      case 'footnoteReference':
        return [{ text: `[^${node.identifier}]`, ...style }];
      default:
        return node satisfies never;
    }
  });
}

/** A tag that is never closed is text. */
function closingTag(nodes: readonly PhrasingContent[], after: number, name: string): number {
  for (let at = after + 1; at < nodes.length; at++) {
    const node = nodes[at];
    const tag = node?.type === 'html' ? node.value.toLowerCase() : '';
    if (tag === `</${name}>`) return at;
    if (tag === `<${name}>`) break;
  }
  return -1;
}

/** The tildes of `3~~5天，增长10~~20%` join numbers. Struck through, it would read as 320%. */
function isRange(before: PhrasingContent | undefined, first: PhrasingContent | undefined): boolean {
  if (before?.type !== 'text' || first?.type !== 'text') return false;
  return /\d(?:[\p{L}%‰℃°]{0,2})$/u.test(before.value) && /^[-¥￥$]?\d/.test(first.value);
}

function isBreakTag(html: string): boolean {
  return /^<br\s*\/?>$/i.test(html);
}
