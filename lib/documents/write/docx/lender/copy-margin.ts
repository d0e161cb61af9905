import { posix } from 'node:path';
import { attributeOf, parseXml } from '../../../package/parse-xml';
import { copyOf, type Element, isNamed, nodesIn, replace, setAttribute, toXml } from '../../../package/xml-tree';
import type { Parts } from '../start-parts';
import { namespaces } from '../tag';
import type { Lender } from './open-lender';

/** What points into the lender's body, notes, comments, properties or history. */
const leftovers =
  /^w:(?:del|moveFrom|(?:move(?:From|To)|comment)Range\w+|(?:comment|footnote|endnote)Reference|bookmark(?:Start|End)|perm(?:Start|End)|dataBinding|placeholder|\w+PrChange|altChunk)$/;

/** Gives a lent piece of XML the new file's style ids, and takes its tracked changes as accepted. */
export function tidyLent(root: Element, { styleIds }: Lender): Element {
  for (const node of nodesIn(root)) {
    if (isNamed(node, leftovers)) replace(node);
    else if (isNamed(node, /^w:(?:ins|moveTo)$/)) replace(node, ...node.children);
    else if (isNamed(node, /^w:(?:[pr]Style|tblStyle|basedOn|next|link|styleLink|numStyleLink)$/)) {
      const id = styleIds.get(attributeOf(node, 'w:val'));
      if (id) setAttribute(node, 'w:val', id);
      else replace(node);
    }
  }
  return root;
}

/** Copies the parts that `root` refers to, and no others, and points it at the copies. */
export function relink(root: Element, lender: Lender, from: string, to: string, parts: Parts): void {
  const relationships = new Map(lender.file.relationships(from).map((each) => [each.id, each]));
  for (const node of [root, ...nodesIn(root)]) {
    if (node.kind !== 'element') continue;
    for (const [name] of node.attributes.matchAll(/(?<=\s)(?:r:\w+|o:relid)(?==)/g)) {
      const { type, target, external } = relationships.get(attributeOf(node, name)) ?? {};
      if (!type || !target || !(external || lender.file.has(target))) {
        setAttribute(node, name, null);
        continue;
      }
      const place = external
        ? attributeOf(parseXml(`<a b="${target.replaceAll('"', '&quot;')}"/>`), 'b')
        : copyPart(lender, target, parts);
      setAttribute(node, name, parts.changes.relate(to, type, place, external));
    }
  }
}

function copyPart(lender: Lender, from: string, parts: Parts): string {
  const { file, copies } = lender;
  const known = copies.get(from);
  if (known) return known;
  const path = `word/media/lent${copies.size + 1}${posix.extname(from)}`;
  copies.set(from, path);
  const root = from.endsWith('.xml') ? copyOf(file.xml(from)) : undefined;
  if (root) relink(root, lender, from, path, parts);
  parts.changes.write(path, root ? toXml(root) : file.bytes(from), file.contentType(from));
  return path;
}

/** The lender's header or footer at `from`, as the XML for the part at `to`. */
export function copyMargin(lender: Lender, from: string, to: string, parts: Parts): string {
  const root = tidyLent(copyOf(lender.file.xml(from)), lender);
  relink(root, lender, from, to, parts);
  for (const node of nodesIn(root)) if (isNamed(node, /^wp:docPr$/)) setAttribute(node, 'id', parts.nextShapeId());
  for (const [name, address] of Object.entries(namespaces)) setAttribute(root, name, address);
  return toXml(root);
}
