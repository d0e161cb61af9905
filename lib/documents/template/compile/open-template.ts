import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { openArchive } from '@/lib/system/zip/open-archive';
import { type PackedEntry, unpackEntry } from '@/lib/system/zip/read-zip';
import { isXmlPart, refuseLargeXml } from '@/lib/system/zip/refuse-large-xml';
import { listSlides } from '../../join/slide-texts';
import { openSource } from '../../package/open-source';
import { attributeOf, decodePart, parseXml } from '../../package/parse-xml';
import { refuseManyPages } from '../../package/refuse-many-pages';
import { refuseOtherContent } from '../../package/refuse-other-content';
import { declaration, type Element, nodesIn, replace, toXml } from '../../package/xml-tree';

/** A part that may hold tags. Those of the kind `other` are only reported. */
export interface Source {
  name: string;
  kind: 'text' | 'properties' | 'other';
  root: Element;
  filename: string;
  /** What its user would call it. */
  label: string;
}

/** The root elements of the parts that are filled, in the order that they are read. */
const labels = new Map([
  ['w:document', 'the body'],
  ['w:hdr', 'a header'],
  ['w:ftr', 'a footer'],
  ['w:footnotes', 'the footnotes'],
  ['w:endnotes', 'the endnotes'],
  ['w:comments', 'the comments'],
  ['p:sld', 'slide'],
  ['p:notes', 'the speaker notes'],
  ['p:sldLayout', 'a slide layout'],
  ['p:sldMaster', 'a slide master'],
  ['p:notesMaster', 'the notes master'],
  ['p:handoutMaster', 'the handout master'],
  ['cp:coreProperties', "the file's properties"],
]);

/** Caches and stores of text that no page shows. */
const unseen = /^(customXml\/|docProps\/app\.xml|word\/glossary\/)/;
const mayHoldTags = /[{｛]|%7b|&#|instr/i;

export function openTemplate(bytes: Uint8Array, filename: string) {
  const reading = <T>(read: () => T, part = ''): T => {
    try {
      return read();
    } catch (cause) {
      if (isOctavoError(cause)) throw cause;
      const problem = `${part && `${part}: `}${cause instanceof RangeError ? 'its records are broken' : messageOf(cause)}`;
      const message = `${filename} is damaged, or is not a .docx or .pptx file (${problem}). Open it and save a new copy.`;
      throw new OctavoError('invalid_input', message, { cause });
    }
  };
  refuseOtherContent(bytes, filename);
  const entries = reading(() => openArchive(bytes, filename)).filter(({ name }) => !name.endsWith('/'));
  reading(() => refuseLargeXml(entries.filter(isXmlPart), filename));

  const texts = new Map<string, string>();
  for (const entry of entries) {
    reading(() => {
      const content = unpackEntry(entry);
      if (texts.has(entry.name)) throw new Error('it is there twice');
      if (isXmlPart(entry)) texts.set(entry.name, decodePart(content));
    }, entry.name);
  }
  const parse = (name: string) => reading(() => parseXml(texts.get(name) ?? '', filename), name);
  const format = formatOf(texts, filename);

  const order = [...labels.keys()];
  const rank = ({ root }: Source) => order.indexOf(root.name);
  const numberOf = (name: string) => Number(/(\d+)\.xml$/.exec(name)?.[1] ?? 0);
  const slides = format === 'pptx' ? slideNumbers(bytes, entries) : undefined;
  const sources: Source[] = [];
  const takenIds = new Set<number>();
  for (const [name, text] of texts) {
    if (unseen.test(name)) continue;
    const rootName = rootNameOf(text);
    if (rootName === 'p:presentation') refuseManyPages(parse(name), filename);
    const label = labels.get(rootName);
    if (label) for (const [, id] of text.matchAll(/(?:\bid|rowId [^>]*val)="(\d+)"/g)) takenIds.add(Number(id));
    if (rootName !== 'w:document' && !mayHoldTags.test(text)) continue;
    const kind = !label ? 'other' : rootName === 'cp:coreProperties' ? 'properties' : 'text';
    const named = label === 'slide' ? `slide ${slides?.get(name) ?? numberOf(name)}` : (label ?? name);
    sources.push({ name, kind, root: parse(name), filename, label: named });
  }
  sources.sort((a, b) => rank(a) - rank(b) || numberOf(a.name) - numberOf(b.name));
  return { format, entries, sources, takenIds, mended: mend(texts, parse) };
}

/** Each slide's place, by its part, whose name may date from before it was moved. */
function slideNumbers(bytes: Uint8Array, entries: PackedEntry[]): Map<string, number> | undefined {
  try {
    const source = openSource(bytes, entries);
    return new Map(listSlides(source).map(({ relationship }, at) => [source.entry(relationship.target).name, at + 1]));
  } catch {
    // Filling does not need the order, so a deck is not refused for it.
    return undefined;
  }
}

const rootNameOf = (xml: string) => /<([^\s<>/!?]+)/.exec(xml)?.[1] ?? '';

function formatOf(texts: Map<string, string>, filename: string): 'docx' | 'pptx' {
  if (/macroEnabled[\w.]*\.main\+xml/i.test(texts.get('[Content_Types].xml') ?? '')) {
    throw new OctavoError('unsupported', `${filename} is a file with macros. Save it as .docx or .pptx, without them.`);
  }
  const roots = new Set(texts.has('[Content_Types].xml') ? [...texts.values()].map(rootNameOf) : []);
  if (roots.has('w:document')) return 'docx';
  if (roots.has('p:presentation')) return 'pptx';
  const message = `${filename} holds no Word document or PowerPoint deck that can be read. Save it as .docx or .pptx.`;
  throw new OctavoError('unsupported', message);
}

/** The parts that change the same way in every filled file, so that it opens as a plain document with no prompt. */
function mend(texts: Map<string, string>, parse: (name: string) => Element): Map<string, string> {
  const mended = new Map<string, string>();
  const isMergeLink = (node: Element) =>
    node.name === 'w:mailMerge' || /\/(mailMerge\w*Source|recipientData)$/.test(attributeOf(node, 'Type'));
  for (const [name, text] of texts) {
    if (/^word\/(_rels\/)?settings\d*\.xml/.test(name) && /mailMerge|recipientData/.test(text)) {
      const root = parse(name);
      for (const node of nodesIn(root)) if (node.kind === 'element' && isMergeLink(node)) replace(node);
      mended.set(name, declaration + toXml(root));
    } else if (name === '[Content_Types].xml' && /(template|slideshow)\.main\+xml/.test(text)) {
      const types = toXml(parse(name))
        .replace('wordprocessingml.template.main', 'wordprocessingml.document.main')
        .replace(/presentationml\.(template|slideshow)\.main/, 'presentationml.presentation.main');
      mended.set(name, declaration + types);
    }
  }
  return mended;
}
