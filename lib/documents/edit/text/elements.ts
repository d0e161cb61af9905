import { attributeOf } from '../../package/parse-xml';
import {
  ancestorsOf,
  childNamed,
  childrenNamed,
  type Element,
  element,
  insert,
  nodesIn,
  replace,
  setAttribute,
} from '../../package/xml-tree';

export interface Spot {
  anchor: Element;
  side: 'before' | 'after';
}

/** The element and all those in it, in document order. */
export function elementsOf(root: Element, closed?: RegExp): Element[] {
  return [root, ...nodesIn(root, closed).filter((node) => node.kind === 'element')];
}

export const rootOf = (inner: Element) => ancestorsOf(inner).at(-1) ?? inner;
export const holds = (outer: Element, inner: Element) => outer === inner || ancestorsOf(inner).includes(outer);
export const isWord = ({ name }: Element) => name.startsWith('w:');
/** The `w:val` of a child. */
export const settingOf = (parent: Element | undefined, name: string) => attributeOf(childNamed(parent, name), 'w:val');

export function make(name: string, attributes: Record<string, string | number> = {}, ...children: Element[]): Element {
  const made = element(name, '', children);
  for (const [key, value] of Object.entries(attributes)) setAttribute(made, key, value);
  return made;
}

export function put(elements: readonly Element[], { anchor, side }: Spot): void {
  replace(anchor, ...(side === 'before' ? [...elements, anchor] : [anchor, ...elements]));
}

export function append(parent: Element, ...children: Element[]): void {
  for (const child of children) insert(parent, parent.children.length, child);
}

export function dropAll(root: Element | undefined, name: RegExp): void {
  for (const each of root ? elementsOf(root) : []) if (each !== root && name.test(each.name)) replace(each);
}

/** The child of this name. One that is missing is added where `order`, a list of names without prefix, has it. */
export function ensureChild(parent: Element, name: string, order: string): Element {
  const known = childNamed(parent, name);
  if (known) return known;
  const names = order.split(/\s+/);
  const rank = (full: string) => names.indexOf(full.replace(/^\w+:/, ''));
  const earlier = childrenNamed(parent).findLast((child) => rank(child.name) >= 0 && rank(child.name) < rank(name));
  const made = element(name);
  insert(parent, earlier ? parent.children.indexOf(earlier) + 1 : 0, made);
  return made;
}

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T, index: number) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity))];
}

/** The first item of the kind that weighs most. */
export function commonest<T>(items: readonly T[], kindOf: (item: T) => string, weigh = (_: T) => 1): T | undefined {
  const kinds = items.map(kindOf);
  const weights = new Map<string | undefined, number>();
  for (const [index, item] of items.entries())
    weights.set(kinds[index], (weights.get(kinds[index]) ?? 0) + weigh(item));
  return best(items, (_, index) => weights.get(kinds[index]) ?? 0);
}
