import type { Tag } from '../template/parse-tag';

export interface Element {
  kind: 'element';
  name: string;
  /** As written, with the space before them. */
  attributes: string;
  children: Node[];
  parent: Element | null;
  /** Made from another element, whose ids it may not keep. */
  isCopy?: boolean;
}

export interface Text {
  kind: 'text';
  text: string;
  parent: Element | null;
}

/** Stands in the tree where a tag stood in the text. */
export interface Mark {
  kind: 'mark';
  tag: Tag;
  parent: Element | null;
}

export type Node = Element | Text | Mark;

export function element(name: string, attributes = '', children: Node[] = []): Element {
  const made: Element = { kind: 'element', name, attributes, children, parent: null };
  for (const child of children) child.parent = made;
  return made;
}

export const textNode = (text: string): Text => ({ kind: 'text', text, parent: null });
export const markNode = (tag: Tag): Mark => ({ kind: 'mark', tag, parent: null });

export function copyOf(original: Element): Element {
  const children = original.children.map((child) => (child.kind === 'element' ? copyOf(child) : { ...child }));
  return Object.assign(element(original.name, original.attributes, children), { isCopy: true });
}

export function isNamed(
  node: Node | null | undefined,
  name: RegExp,
): node is Element & { name: `${string}:${string}` } {
  return node?.kind === 'element' && name.test(node.name);
}

export function childNamed(parent: Element | null | undefined, name: string): Element | undefined {
  return parent?.children.find((child): child is Element => child.kind === 'element' && child.name === name);
}

export function childrenNamed(parent: Element | null | undefined, name?: string): Element[] {
  return (parent?.children ?? []).filter(
    (child): child is Element => child.kind === 'element' && (name === undefined || child.name === name),
  );
}

export function childAt(parent: Element | null | undefined, ...path: string[]): Element | undefined {
  return path.reduce((found, name) => childNamed(found, name), parent ?? undefined);
}

/** The elements of this name under `root`, but for those inside elements named by `closed`. */
export function elementsIn(root: Element | undefined, name: string, closed?: RegExp): Element[] {
  return (root ? nodesIn(root, closed) : []).filter(
    (node): node is Element => node.kind === 'element' && node.name === name,
  );
}

/** Everything under `root` in document order, but for what lies inside elements named by `closed`. */
export function nodesIn(root: Element, closed?: RegExp, found: Node[] = []): Node[] {
  for (const child of root.children) {
    found.push(child);
    if (child.kind === 'element' && !closed?.test(child.name)) nodesIn(child, closed, found);
  }
  return found;
}

export function marksIn(root: Element): Mark[] {
  return nodesIn(root).filter((node) => node.kind === 'mark');
}

export function textIn(root: Element): string {
  return nodesIn(root).reduce((text, node) => (node.kind === 'text' ? text + node.text : text), '');
}

/** Nearest first. */
export function ancestorsOf(node: Node): Element[] {
  const found: Element[] = [];
  for (let above = node.parent; above; above = above.parent) found.push(above);
  return found;
}

export function closest(node: Node, name: RegExp): Element | undefined {
  return ancestorsOf(node).find((above) => name.test(above.name));
}

/** Puts `nodes`, which may include `old` itself, where `old` stands. With none, it removes `old`. */
export function replace(old: Node, ...nodes: Node[]): void {
  const { parent } = old;
  if (!parent) return;
  for (const node of nodes) if (node !== old) replace(node);
  parent.children.splice(parent.children.indexOf(old), 1, ...nodes);
  old.parent = null;
  for (const node of nodes) node.parent = parent;
}

export function insert(parent: Element, index: number, node: Node): void {
  replace(node);
  parent.children.splice(index, 0, node);
  node.parent = parent;
}

export function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('\r', '&#13;');
}

export function escapeAttribute(text: string): string {
  return escapeText(text).replaceAll('"', '&quot;').replaceAll('\n', '&#10;').replaceAll('\t', '&#9;');
}

/** Sets an attribute where it stands, or at the end. Null removes it. */
export function setAttribute(target: Element, name: string, value: string | number | null): void {
  const written = value === null ? '' : ` ${name}="${escapeAttribute(String(value))}"`;
  let isThere = false;
  target.attributes = target.attributes.replace(/\s+([^\s=]+)\s*=\s*(["']).*?\2/gs, (whole, key: string) => {
    isThere ||= key === name;
    return key === name ? written : whole;
  });
  if (!isThere) target.attributes += written;
}

export const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';

export function toXml(node: Node): string {
  if (node.kind !== 'element') return node.kind === 'text' ? escapeText(node.text) : '';
  const start = `<${node.name}${node.attributes}`;
  return node.children.length > 0 ? `${start}>${node.children.map(toXml).join('')}</${node.name}>` : `${start}/>`;
}

/** The name less its prefix, which workbooks and charts choose freely. */
export const localName = ({ name }: Element): string => name.slice(name.indexOf(':') + 1);
