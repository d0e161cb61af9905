import type { OfficePackage } from '../../package/open-package';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, nodesIn } from '../../package/xml-tree';

const usualPrefixes: [RegExp, string][] = [
  [/\/wordprocessingml\/(2006\/)?main$/, 'w'],
  [/\/officeDocument\/(2006\/)?relationships$/, 'r'],
  [/\/officeDocument\/(2006\/)?math$/, 'm'],
  [/\/drawingml\/(2006\/)?main$/, 'a'],
  [/\/wordprocessingDrawing$/, 'wp'],
  [/\/markup-compatibility\/2006$/, 'mc'],
  [/:vml$/, 'v'],
];

/** A part's tree under the prefixes that Word writes, whichever a library chose. */
export function wordPart(file: OfficePackage, path: string): Element {
  const root = file.xml(path);
  if (root.name.startsWith('w:')) return root;
  const renamed = new Map<string, string>();
  for (const [, prefix = '', address = ''] of root.attributes.matchAll(/xmlns:?([\w.-]*)=["']([^"']*)/g)) {
    const usual = usualPrefixes.find(([pattern]) => pattern.test(address))?.[1];
    if (usual) renamed.set(prefix, usual);
  }
  for (const node of [root, ...nodesIn(root)]) {
    if (node.kind !== 'element') continue;
    node.name = node.name.replace(/^(?:([\w.-]+):)?/, (whole, prefix = '') =>
      renamed.has(prefix) ? `${renamed.get(prefix)}:` : whole,
    );
    node.attributes = node.attributes.replace(/(?<=\s)([\w.-]+)(?=:\w+=)/g, (prefix) => renamed.get(prefix) ?? prefix);
  }
  return root;
}

export function companionPath(file: OfficePackage, kind: string): string | undefined {
  const path = file.companion(kind);
  return path !== undefined && file.has(path) ? path : undefined;
}

/** An element's `w:val`. Most elements have no other attribute, and are read without a search. */
export function ownValue(element: Element): string {
  return /^ w:val="([^"&]*)"/.exec(element.attributes)?.[1] ?? attributeOf(element, 'w:val');
}

export function setting(parent: Element | undefined, name: string): string | undefined {
  const child = childNamed(parent, name);
  return child && ownValue(child);
}

export function isOn(value: string | undefined): boolean {
  return value !== undefined && !/^(?:0|false|off|none)$/.test(value);
}

/** Of the copies that Word stores for programs of different ages, the one to read. The others are `passed`. */
export function chosenCopy(alternatives: Element, passed: Set<Element>): Element | undefined {
  const [chosen, ...others] = childrenNamed(alternatives);
  for (const other of others) passed.add(other);
  return chosen;
}
