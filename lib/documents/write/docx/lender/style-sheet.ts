import { attributeOf } from '../../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element } from '../../../package/xml-tree';

export interface StyleSheet {
  root: Element | undefined;
  styles: Element[];
  /** By its name, since ids differ with the language and the program that saved the file. */
  named: (name: string) => Element | undefined;
  /** A style, then those that it is based on. */
  lineOf: (style: Element | undefined) => Element[];
  /** An attribute of the property at `path`, as the style has or inherits it. Empty when nothing sets it. */
  valueOf: (style: Element | undefined, path: [group: 'w:pPr' | 'w:rPr', ...names: string[]], key?: string) => string;
}

export const idOf = (style: Element) => attributeOf(style, 'w:styleId');
export const valueIn = (parent: Element | undefined, ...path: string[]) =>
  attributeOf(childAt(parent, ...path), 'w:val');

export function styleSheet(root: Element | undefined): StyleSheet {
  const byId = new Map(childrenNamed(root, 'w:style').map((style) => [idOf(style), style]));
  const styles = [...byId.values()];
  const byName = new Map(styles.toReversed().map((style) => [valueIn(style, 'w:name').toLowerCase(), style]));
  const isDefault = (style: Element) =>
    attributeOf(style, 'w:type') === 'paragraph' && /^(?:1|true|on)$/.test(attributeOf(style, 'w:default'));
  const lineOf = (style: Element | undefined) => {
    const line = new Set<Element>();
    for (let each = style; each && !line.has(each); each = byId.get(valueIn(each, 'w:basedOn'))) line.add(each);
    return [...line];
  };
  return {
    root,
    styles,
    lineOf,
    named: (name) => (name === 'Normal' && styles.find(isDefault)) || byName.get(name.toLowerCase()),
    valueOf: (style, path, key = 'w:val') =>
      [...lineOf(style), childNamed(childNamed(root, 'w:docDefaults'), `${path[0]}Default`)]
        .map((each) => attributeOf(childAt(each, ...path), key))
        .find(Boolean) ?? '',
  };
}
