import { attributeOf } from '../../../package/parse-xml';
import {
  childrenNamed,
  type Element,
  element,
  insert,
  localName,
  nodesIn,
  replace,
  setAttribute,
  textNode,
} from '../../../package/xml-tree';

// Workbooks differ in their prefixes, so elements go by their local names here.

export const prefixOf = ({ name }: Element) => name.slice(0, name.indexOf(':') + 1);

export function children(parent: Element | undefined, name: string): Element[] {
  return childrenNamed(parent).filter((each) => localName(each) === name);
}

export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((found, name) => children(found, name)[0], parent);
}

export function descendants(root: Element | undefined, ...names: string[]): Element[] {
  return (root ? nodesIn(root) : []).filter(
    (node): node is Element => node.kind === 'element' && names.includes(localName(node)),
  );
}

export function setText(target: Element, text: string): void {
  target.children = [];
  insert(target, 0, textNode(text));
}

/** Adds a child with its parent's prefix: last, or before the first child that `precedes` does not pass. */
export function addChild(
  parent: Element,
  name: string,
  attributes: Record<string, string | number> = {},
  precedes?: RegExp,
): Element {
  const made = element(prefixOf(parent) + name);
  for (const [key, value] of Object.entries(attributes)) setAttribute(made, key, value);
  const at = parent.children.findIndex((node) => node.kind === 'element' && precedes?.test(localName(node)) === false);
  insert(parent, at < 0 ? parent.children.length : at, made);
  return made;
}

export function setChildren(parent: Element, list: readonly Element[]): void {
  parent.children = [...list];
  for (const each of list) each.parent = parent;
}

/** Corrects the list's `count`, and removes a list that is left empty, which the schema forbids. */
export function removeFromList(entry: Element): void {
  const list = entry.parent;
  replace(entry);
  if (!list?.parent) return;
  const count = childrenNamed(list).length;
  if (count === 0) removeFromList(list);
  else if (attributeOf(list, 'count')) setAttribute(list, 'count', count);
}

/** The name of the attribute by which an element points at a relationship. */
export function linkAttribute(owner: Element): string | undefined {
  return /\s([\w.-]+:id)\s*=/.exec(owner.attributes)?.[1];
}
