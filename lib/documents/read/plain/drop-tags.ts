import type * as Md from 'mdast';

const wrapper = /^<\/?(p|div|span|center|details|summary|kbd|picture|small|a|b|i|em|strong|code|h[1-6])(?:\s[^>]*)?>$/;
const handled = /^<\/(?:u|del|sup|sub)>$/i;

type Tell = (code: 'html' | 'typed_html', tag: string) => void;

/**
 * Takes out the HTML tags that only wrap words, and tells of each element that goes or stays as typed.
 * What is never closed, such as `<a>` or `<name>`, is text.
 */
export function dropTags(parent: Md.Nodes, source: string, tell: Tell): void {
  dropWithin(parent, new Set(source.match(/(?<=<\/)[a-z\d]+(?=>)/g)), tell);
}

function dropWithin(parent: Md.Nodes, closed: ReadonlySet<string>, tell: Tell): void {
  if (!('children' in parent)) return;
  for (const [index, node] of parent.children.entries()) {
    dropWithin(node, closed, tell);
    if (node.type !== 'html') continue;
    const name = wrapper.exec(node.value)?.[1];
    const isWrapper = name !== undefined && closed.has(name);
    if (isWrapper) parent.children[index] = { type: 'text', value: '', position: node.position };
    if (node.value.startsWith('</') && !handled.test(node.value))
      tell(isWrapper ? 'html' : 'typed_html', node.value.replace('/', ''));
  }
}
