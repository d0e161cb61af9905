import type { XmlElement } from 'docx';
import { openPackage } from '../../package/open-package';
import { attributeOf } from '../../package/parse-xml';
import type { Node } from '../../package/xml-tree';

function toLibraryNode(node: Node): XmlElement {
  if (node.kind !== 'element') return { type: 'text', text: node.kind === 'text' ? node.text : '' };
  const pairs = [...node.attributes.matchAll(/([^\s=]+)\s*=\s*(["'])(.*?)\2/gs)];
  const attributes = Object.fromEntries(
    pairs.map(([, name = '', , value = '']) => [name, value.includes('&') ? attributeOf(node, name) : value]),
  );
  const elements = node.children.map(toLibraryNode);
  return {
    type: 'element',
    name: node.name,
    ...(pairs.length > 0 && { attributes }),
    ...(elements.length > 0 && { elements }),
  };
}

/** The page of each bookmark, from laying the file out by Word's rules and the widths of Word's fonts. */
export async function estimatePages(bytes: Uint8Array): Promise<ReadonlyMap<string, string>> {
  const { estimatePageNumbersWith } = await import('docx/layout');
  const file = openPackage({ filename: 'document.docx', bytes }, 'docx');
  const names = file.entries
    .map(({ name }) => name)
    .filter((name) => /\.(?:xml|rels)$/.test(name) && !name.includes('/charts/'));
  const parts = new Map(names.map((name) => [name, { elements: [toLibraryNode(file.xml(name))] }]));
  return estimatePageNumbersWith({ guess: true })({ parts }).bookmarks;
}
