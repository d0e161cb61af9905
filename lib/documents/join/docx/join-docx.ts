import type { Notice } from '@/lib/core/notice';
import { attribute, childrenOf, elementPattern, elementsNamed, nameOf, rootOf, startTag } from '../../package/markup';
import { openSource, type Source } from '../../package/open-source';
import { declaration, growingPart, packXml } from '../growing-part';
import { joinedPackage } from '../joined-package';
import type { Joiner } from '../joiner';
import { partCopier } from '../part-copier';
import { freshIds } from './fresh-ids';
import { joinLists } from './join-lists';
import { joinNotes } from './join-notes';
import { ownFields } from './own-fields';
import { closeBody, hairParagraph, marginsOf, openBody, sectionsOf } from './part-sections';

const notices = {
  join_page_total:
    'The template does not number its pages from 1 straight through, so in the joined file each total of pages is the number of that document’s last page.',
  join_blank_pages:
    'The template treats odd and even pages differently, so Word may print a blank page to start each document on an odd one.',
  join_endnotes: 'The endnotes of all documents are printed together, at the end of the joined file.',
  join_note_numbers: 'The template’s kind of note number cannot be restarted, so notes count through the joined file.',
  join_styles: 'The documents’ styles differ, and the joined file uses those of the first.',
};

/** Each document keeps the lists that its own styles name. */
const withoutLists = (styles: string): string => styles.replace(elementPattern('w:numPr'), '');

/** Styles, settings and fonts are the first file's. Every body is added as sections of its own. */
export function joinDocx(firstFile: Uint8Array): Joiner {
  const first = openSource(firstFile);
  const joined = joinedPackage();
  const { opening } = splitDocument(first);
  const body = growingPart(`${declaration}${opening}<w:body>`);
  const [styles, settings] = [companionText(first, 'styles'), companionText(first, 'settings')];
  const whereItIs = <T>(kind: string, make: (xml: string) => T) => {
    const path = first.companion(kind);
    return path ? [{ path, ...make(first.text(path)) }] : [];
  };
  const lists = whereItIs('numbering', (xml) => joinLists(xml, styles));
  const notes = (['footnote', 'endnote'] as const).flatMap((kind) =>
    whereItIs(`${kind}s`, (xml) => ({ kind, ...joinNotes(kind, xml) })),
  );
  const comments = ['comments', 'commentsExtended'].flatMap((kind) =>
    whereItIs(kind, (xml) => {
      const part = growingPart(declaration + startTag(rootOf(xml)).replace(/\/>$/, '>'));
      return { append: part.append, close: () => part.close(`</${nameOf(rootOf(xml))}>`) };
    }),
  );

  const raised = new Set<keyof typeof notices>();
  const filledMargins = new Set<string>();
  const blanks = new Map<string, string>();
  let [count, serial] = [0, 0];
  let previous = { last: '', followed: '' };

  /** Or a document with no header of some type would show that of the one before. */
  function blankReference(margin: string): string {
    const [kind = '', type] = margin.split(' ');
    let id = blanks.get(kind);
    if (!id) {
      const target = joined.reserve(
        `word/${kind}1.xml`,
        `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`,
      );
      const root = kind === 'header' ? 'w:hdr' : 'w:ftr';
      joined.write(target, packXml(`<${root} xmlns:w="${attribute(opening, 'xmlns:w')}">${hairParagraph}</${root}>`));
      id = joined.relate(first.main, {
        id: 'rId1',
        type: `${attribute(opening, 'xmlns:r')}/${kind}`,
        target,
        external: false,
      });
      blanks.set(kind, id);
    }
    return `<w:${kind}Reference w:type="${type}" r:id="${id}"/>`;
  }

  function add(file: Uint8Array): void {
    const source = openSource(file);
    const document = splitDocument(source);
    if (source.main !== first.main || document.opening !== opening) {
      throw new Error('it was not made from the same template as the first file');
    }
    const ownStyles = companionText(source, 'styles');
    if (ownStyles !== styles && withoutLists(ownStyles) !== withoutLists(styles)) raised.add('join_styles');
    const fields = ownFields(++count);
    const stamp = freshIds(() => ++serial);
    const restartLists = count > 1 ? lists[0]?.restart(companionText(source, 'numbering'), ownStyles) : undefined;
    const makeOwn = (xml: string) => fields.rewrite(restartLists?.(xml) ?? xml);
    const copier = partCopier(source, joined, {
      stamp,
      edits: {
        header: makeOwn,
        footer: makeOwn,
        // SmartArt names its drawing by a relationship of the document's.
        diagramData: (xml) =>
          xml.replace(/<dsp:dataModelExt\s[^>]*>/, (tag) => (count > 1 ? copier.relink(first.main, tag) : tag)),
      },
      // Optional, and keyed by ids that change.
      omit: ['commentsIds', 'commentsExtensible'],
    });
    if (count === 1) copier.copyPackage();
    const adopt = (path: string, xml: string): string => copier.relink(path, stamp(makeOwn(xml)));

    let xml = adopt(first.main, document.body);
    for (const { path, add } of notes) {
      xml = add({ body: xml, notes: source.text(path), settings, adopt: (note) => adopt(path, note) });
    }
    for (const { path, append } of comments) append(adopt(path, childrenOf(rootOf(source.text(path))).join('')));

    const sections = sectionsOf(xml);
    const own = marginsOf(sections[0] ?? '');
    xml = openBody(xml, [...filledMargins].filter((margin) => !own.includes(margin)).map(blankReference));
    for (const margin of sections.flatMap(marginsOf)) filledMargins.add(margin);

    const end = fields.endBookmark();
    if (end && !countsFromOne(sections)) raised.add('join_page_total');
    const bookmark = end
      ? `<w:bookmarkStart w:id="${++serial}" w:name="${end}"/><w:bookmarkEnd w:id="${serial}"/>`
      : '';
    body.append(previous.followed);
    previous = closeBody(xml, bookmark);
  }

  function finish() {
    joined.write(first.main, body.close(`${previous.last}</w:body></w:document>`));
    for (const { path, close } of [...lists, ...notes, ...comments]) joined.write(path, close());
    if (notes.some(({ found }) => found.unknownFormat)) raised.add('join_note_numbers');
    if (notes.some(({ kind, found }) => kind === 'endnote' && found.notes)) raised.add('join_endnotes');
    const sides = elementsNamed(settings, 'w:(?:evenAndOddHeaders|mirrorMargins)');
    if (sides.some((side) => !/"(?:0|false|off)"/.test(side))) raised.add('join_blank_pages');
    const codes = count > 1 ? [...raised] : [];
    return { bytes: joined.toBytes(), notices: codes.map((code): Notice => ({ code, message: notices[code] })) };
  }

  return { add, finish };
}

function companionText(source: Source, kind: string): string {
  const path = source.companion(kind);
  return path ? source.text(path) : '';
}

/** The body that it gives always ends with a section's properties. */
function splitDocument(source: Source): { opening: string; body: string } {
  const root = rootOf(source.text(source.main));
  const [start, end] = [root.indexOf('<w:body>'), root.lastIndexOf('</w:body>')];
  if (start < 0 || end < 0) throw new Error('it is not a Word document');
  const blocks = root.slice(start, end).trimEnd();
  const hasSection = /<\/w:sectPr>$|<w:sectPr[^>]*\/>$/.test(blocks.slice(-200));
  return { opening: root.slice(0, start), body: `${blocks}${hasSection ? '' : '<w:sectPr/>'}</w:body>` };
}

function countsFromOne(sections: readonly string[]): boolean {
  return sections.every((section, index) => {
    const start = attribute(elementsNamed(section, 'w:pgNumType')[0], 'w:start');
    return start === undefined || (index === 0 && start === '1');
  });
}
