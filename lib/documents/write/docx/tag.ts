import { escapeAttribute } from '../../package/xml-tree';

type Attributes = Record<string, string | number | undefined>;
type Child = string | false | undefined;

export const schemas = 'http://schemas.openxmlformats.org';

export const namespaces = {
  'xmlns:w': `${schemas}/wordprocessingml/2006/main`,
  'xmlns:r': `${schemas}/officeDocument/2006/relationships`,
  'xmlns:wp': `${schemas}/drawingml/2006/wordprocessingDrawing`,
};

/** An element of Word's own. Its children are XML, and an attribute with no prefix gets Word's. */
export function tag(name: string, attributes: Attributes = {}, ...children: Child[]): string {
  let start = `<w:${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) start += ` ${key.includes(':') ? key : `w:${key}`}="${escapeAttribute(String(value))}"`;
  }
  const inside = children.filter(Boolean).join('');
  return inside ? `${start}>${inside}</w:${name}>` : `${start}/>`;
}

/** Nothing when there is no value. */
export function setting(name: string, value: string | number | boolean | undefined): string {
  return value === undefined ? '' : tag(name, { val: value === true ? undefined : value || 0 });
}

/** Nothing when there is no child. */
export function group(name: string, ...children: Child[]): string {
  return children.some(Boolean) ? tag(name, {}, ...children) : '';
}

export function twips(points: number): number {
  return Math.round(points * 20);
}
