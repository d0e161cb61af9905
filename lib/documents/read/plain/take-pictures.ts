import type * as Md from 'mdast';
import { clip } from '@/lib/core/text';
import { isSafeLink } from '../../inlines';
import { sourceOf } from '../../markdown/to-blocks';
import { attribute } from '../../package/markup';
import { pictureOf } from '../../picture';
import type { Image } from '../../tree';

/** Makes `[text][id]` and `![alt][id]` the links and pictures that they stand for. Any other definition stays text. */
export function resolveReferences(root: Md.Root, source: string): void {
  const definitions = new Map(
    root.children.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node] as const] : [])).reverse(),
  );
  const used = new Set<Md.Node>();
  const visit = (parent: Md.Parent) => {
    for (const [index, node] of parent.children.entries()) {
      if ('children' in node) visit(node);
      if (node.type !== 'linkReference' && node.type !== 'imageReference') continue;
      const definition = definitions.get(node.identifier);
      const url = definition?.url ?? '';
      const isResolved = node.type === 'imageReference' || (isSafeLink(url) && !definition?.title);
      if (definition && isResolved) used.add(definition);
      if (node.type === 'imageReference') parent.children[index] = { type: 'image', url, alt: node.alt };
      else if (isResolved) parent.children[index] = { type: 'link', url, children: node.children };
      else parent.children[index] = { type: 'text', value: sourceOf(node, source) };
    }
  };
  visit(root);
  root.children = root.children.filter((node) => !used.has(node));
}

/**
 * Takes out of a node the pictures that the file itself holds. One that it only names is never fetched or opened,
 * since the file may be anyone's: its description stays, and `onLost` is told.
 */
export function takePictures(parent: Md.Nodes, onLost: (name: string) => void): Image[] {
  if (!('children' in parent)) return [];
  return parent.children.flatMap((child, index): Image[] => {
    const isTag = child.type === 'html' && /^<img\s/i.test(child.value);
    const node: Md.Nodes = isTag
      ? { type: 'image', url: attribute(child.value, 'src') ?? '', alt: attribute(child.value, 'alt') }
      : child;
    if (node.type !== 'image') return takePictures(node, onLost);
    const data = /^data:[^,]*;base64,/i.exec(node.url)?.[0];
    const picture = data ? pictureOf(Buffer.from(node.url.slice(data.length), 'base64')) : null;
    if (!picture) onLost(clip(data ?? node.url, 60));
    parent.children[index] = { type: 'text', value: picture ? '' : [node.alt, node.title].filter(Boolean).join(' ') };
    return picture ? [{ type: 'image', picture, alt: node.alt ?? '', ...(node.title && { caption: node.title }) }] : [];
  });
}
