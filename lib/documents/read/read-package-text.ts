import { listZip, unpackEntry } from '@/lib/system/zip/read-zip';
import { decodePart, parseXml } from '../package/parse-xml';
import { isNamed, nodesIn } from '../package/xml-tree';
import { paragraphName, textsOf } from '../template/compile/mark-tags';

const kinds = [
  'word/document',
  'word/header',
  'word/footer',
  'word/footnotes',
  'word/endnotes',
  'ppt/slides/slide',
  'ppt/notesSlides/notesSlide',
];

/** Each paragraph of anyone's .docx or .pptx on a line, wherever a tag can stand: the body first, then what is around it. */
export function readPackageText(bytes: Uint8Array): string {
  const entries = listZip(bytes).sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return kinds
    .flatMap((kind) => entries.filter(({ name }) => name.replace(/\d*\.xml$/, '') === kind))
    .flatMap((entry) => nodesIn(parseXml(decodePart(unpackEntry(entry))), /^mc:Fallback$/))
    .flatMap(
      (node) =>
        (isNamed(node, paragraphName) &&
          textsOf(node)
            .map(({ text }) => text)
            .join('')) ||
        [],
    )
    .join('\n');
}
