import { deflateRawSync } from 'node:zlib';
import { type Segment, toSegment } from '@/lib/system/zip/splice-deflate';
import { attributeOf } from '../../package/parse-xml';
import {
  childNamed,
  copyOf,
  declaration,
  type Element,
  element,
  escapeText,
  isNamed,
  type Mark,
  type Node,
  nodesIn,
  toXml,
} from '../../package/xml-tree';
import { signOf } from '../extract-text';
import { refuseTag } from '../parse-tag';
import type { Scope } from '../scope';
import type { Joints, Part, Piece, Presence } from '../template';
import { paragraphName } from './mark-tags';
import type { Source } from './open-template';
import { type Placement, rowName, tableName } from './place-sections';

/** Must end with a paragraph. */
const containerName = /^(w:(body|tc|txbxContent|hdr|ftr|footnote|endnote|comment)|[ap]:txBody)$/;
const blockName = /^[wa]:(p|tbl|tr)$/;
const onceName = /^(w:(bookmark|perm|\w+Range)(Start|End)|w:(comment|footnote|endnote)Reference|w:id)$/;
const idAttribute =
  /(\s(?:w14:paraId|w14:textId|wp?14:anchorId|wp14:editId|o:spid|w:id|id|val)\s*=\s*(?:"[^"]*"|'[^']*'))/;

/** Cuts a part whose sections are placed into pieces, and adds its slots and sections to `root`. */
export function toPart(source: Source, { spansCells, vanished }: Placement, root: Scope): Part {
  const segments = new Map<string, Segment>();
  const indexes = new Map<Mark, number>();
  const outer: { scope: Scope; pieces: Piece[]; openFields: number }[] = [];
  let scope = root;
  let pieces: Piece[] = [];
  let openFields = 0;
  let [xml, text, allXml] = [declaration, '', ''];

  const flush = () => {
    if (!xml) return;
    const segment = segments.get(xml) ?? toSegment(Buffer.from(xml));
    segments.set(xml, segment);
    pieces.push({ type: 'fixed', xml: segment, text: Buffer.from(text) });
    allXml += xml;
    [xml, text] = ['', ''];
  };
  const add = (piece: Piece) => {
    flush();
    pieces.push(piece);
  };
  /** The presence is asked for afterwards, when the sections inside have their numbers. */
  const guard = (when: boolean, write: () => void, blocks: Node[]) => {
    flush();
    const around = pieces;
    pieces = [];
    write();
    flush();
    around.push({ type: 'guard', when, presence: presenceOf(blocks, indexes), pieces });
    pieces = around;
  };

  const writeMark = (mark: Mark) => {
    const { tag } = mark;
    if (tag.type === 'value') {
      const slot = { field: tag.field, formats: tag.formats };
      const known = scope.slots.findIndex(
        (other) => other.field === slot.field && JSON.stringify(other) === JSON.stringify(slot),
      );
      add({ type: 'value', slot: known < 0 ? scope.slots.push(slot) - 1 : known, joints: jointsAt(mark) });
    } else if (tag.type === 'open') {
      const body: Scope = { slots: [], sections: [] };
      const { field, inverted } = tag;
      const section = scope.sections.push({ field, inverted, spansCells: spansCells.has(mark), body }) - 1;
      indexes.set(mark, section);
      const inside: Piece[] = [];
      add({ type: 'section', section, pieces: inside });
      outer.push({ scope, pieces, openFields });
      [scope, pieces] = [body, inside];
    } else {
      flush();
      const around = outer.pop();
      if (around?.openFields !== openFields) {
        refuseTag(tag, "ends a section that holds only part of a link or another of Word's fields. Move it outside.");
      }
      ({ scope, pieces } = around);
    }
  };

  const writeAttributes = ({ name, attributes, isCopy }: Element) => {
    for (const [index, attribute] of attributes.split(idAttribute).entries()) {
      const rule = index % 2 === 1 && (isCopy || outer.length > 0) && idRule(name, attribute.trim().split(/[\s=]/)[0]);
      if (!rule) xml += attribute;
      else if (rule === 'fresh') {
        xml += `${attribute.slice(0, attribute.indexOf('='))}="`;
        add({ type: 'id' });
        xml += '"';
      } else if (!isCopy) add({ type: 'once', xml: attribute });
    }
  };

  const writeElement = (node: Element) => {
    if (node.name === 'w:fldChar')
      openFields += ['end', 'separate', 'begin'].indexOf(attributeOf(node, 'w:fldCharType')) - 1;
    xml += `<${node.name}`;
    text += signOf(node.name);
    writeAttributes(node);
    if (node.children.length === 0 && !vanished.has(node)) {
      xml += '/>';
      return;
    }
    xml += '>';
    const last = node.name === 'w:body' ? childNamed(node, 'w:sectPr') : undefined;
    for (const child of node.children) if (child !== last) write(child);
    if (containerName.test(node.name)) {
      const blocks = blocksOf(node);
      const lastTable = blocks.findLastIndex((block) => isNamed(block, tableName));
      const closing = blocks.filter((block, index) => block.kind === 'mark' || index > lastTable);
      if (presenceOf(closing, indexes) !== true) guard(false, () => write(standIn(node, vanished.get(node))), closing);
    }
    if (last) write(last);
    xml += `</${node.name}>`;
  };

  const write = (node: Node) => {
    if (node.kind === 'mark') writeMark(node);
    else if (node.kind === 'text') {
      xml += escapeText(node.text);
      text += node.text;
    } else if (onceName.test(node.name) && (node.isCopy || outer.length > 0)) {
      if (!node.isCopy) add({ type: 'once', xml: `<${node.name}${node.attributes}/>` });
    } else {
      const rows = rowsOf(node);
      if (rows && presenceOf(rows, indexes) !== true) guard(true, () => writeElement(node), rows);
      else writeElement(node);
    }
  };

  write(source.root);
  flush();
  return { name: source.name, pieces, plainSize: deflateRawSync(allXml).length };
}

/** A repeat gets a new id where one is required, and goes without where it is not. */
function idRule(name: string, attribute = ''): 'fresh' | 'once' | null {
  if (attribute === 'val') return name === 'a16:rowId' ? 'fresh' : null;
  if (attribute === 'id') return name === 'wp:docPr' ? 'fresh' : name.startsWith('v:') ? 'once' : null;
  return attribute === 'w:id' ? 'fresh' : 'once';
}

/** The paragraphs, tables or rows of an element, with the marks between them, through any content controls. */
function blocksOf(parent: Element): Node[] {
  return nodesIn(parent, blockName).filter((node) => node.kind === 'mark' || isNamed(node, blockName));
}

/** On a slide, a table's frame goes with it. */
function rowsOf(node: Element): Node[] | undefined {
  if (node.name === 'w:tbl') return blocksOf(node);
  const table = node.name === 'p:graphicFrame' && nodesIn(node, rowName).find((inner) => isNamed(inner, tableName));
  return table ? blocksOf(table) : undefined;
}

/** When at least one of these blocks stands. */
function presenceOf(blocks: Node[], indexes: Map<Mark, number>): Presence {
  let at = 0;
  const read = (): Presence => {
    const sections: Exclude<Presence, true> = [];
    let always = false;
    for (let block = blocks[at++]; block; block = blocks[at++]) {
      if (block.kind !== 'mark') always = true;
      else if (block.tag.type === 'close') break;
      else sections.push({ section: indexes.get(block) ?? -1, within: read() });
    }
    return always || sections;
  };
  return read();
}

/** An empty paragraph as tall as those it stands in for, with no bullet or number. */
function standIn(container: Element, vanished: Element | undefined): Element {
  const model = vanished ?? container.children.find((child) => isNamed(child, paragraphName));
  const copies = (parent: Element | undefined, name: RegExp) =>
    parent?.children.filter((child) => isNamed(child, name)).map(copyOf) ?? [];
  if (!container.name.startsWith('w:')) return element('a:p', '', copies(model, /^a:endParaRPr$/));
  return element('w:p', '', [element('w:pPr', '', copies(childNamed(model, 'w:pPr'), /^w:(spacing|rPr)$/))]);
}

function jointsAt({ parent }: Mark): Joints {
  if (parent?.name === 'w:t') {
    const around = (between: string) => `</w:t>${between}<w:t xml:space="preserve">`;
    return { lineBreak: around('<w:br/>'), tab: around('<w:tab/>'), seam: around('') };
  }
  if (parent?.name !== 'a:t' || !parent.parent) return { lineBreak: '&#10;', tab: '&#9;', seam: '' };
  const run = parent.parent;
  const settings = childNamed(run, 'a:rPr');
  // Spaces between elements would read back as text.
  const look = settings ? toXml(settings).replace(/>\s+</g, '><') : '';
  const around = (between: string) => `</a:t></${run.name}>${between}<${run.name}${run.attributes}>${look}<a:t>`;
  return { lineBreak: around(`<a:br>${look}</a:br>`), tab: '\t', seam: around('') };
}
