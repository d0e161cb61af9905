import {
  PDFArray,
  PDFDict,
  type PDFDocument,
  PDFHexString,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFString,
} from '@cantoo/pdf-lib';

/** An element of the structure tree. */
export interface Tag {
  /** Its standard type, such as `P`. */
  role: string;
  /** The type that its maker gave it, often the name of a style. */
  name: string;
  alt?: string;
  /** The text that its glyphs stand for. */
  actual?: string;
  columns: number;
  rows: number;
  kids: (Tag | { page: number; mark: number })[];
}

const deepest = 200;

/**
 * The whole structure tree, in one walk. PDF.js gives it a page at a time, at a cost for each page that grows with
 * the whole document, and does not say which elements run on from the page before.
 */
export function readTags(pdf: PDFDocument): Tag[] {
  const at = (dict: PDFObject | undefined, key: string) =>
    dict instanceof PDFDict ? dict.lookup(PDFName.of(key)) : undefined;
  const all = (value: PDFObject | undefined) =>
    value instanceof PDFArray ? value.asArray().map((item) => pdf.context.lookup(item)) : [value];
  const textAt = (dict: PDFObject | undefined, key: string) => {
    const value = at(dict, key);
    return value instanceof PDFString || value instanceof PDFHexString || value instanceof PDFName
      ? value.decodeText()
      : undefined;
  };
  const root = at(pdf.catalog, 'StructTreeRoot');
  if (!root) return [];
  const pages = new Map<PDFObject | undefined, number>(pdf.getPages().map((page, index) => [page.node, index + 1]));
  const seen = new Set<PDFObject>();

  function kidsOf(parent: PDFObject | undefined, page: number, depth: number): Tag['kids'] {
    return all(at(parent, 'K')).flatMap((kid): Tag['kids'] => {
      const own = pages.get(at(kid, 'Pg')) ?? page;
      const mark = kid instanceof PDFNumber ? kid : at(kid, 'MCID');
      if (mark instanceof PDFNumber) return [{ page: own, mark: mark.asNumber() }];
      const name = textAt(kid, 'S');
      if (!kid || name === undefined || seen.has(kid) || depth > deepest) return [];
      seen.add(kid);
      const span = (key: string) => {
        const count = all(at(kid, 'A'))
          .map((attributes) => at(attributes, key))
          .find((value) => value instanceof PDFNumber);
        return Math.max(1, Math.min(1000, Math.floor(count?.asNumber() ?? 1)));
      };
      const role = textAt(at(root, 'RoleMap'), name) ?? name;
      const [alt, actual] = [textAt(kid, 'Alt'), textAt(kid, 'ActualText')];
      return [
        { role, name, alt, actual, columns: span('ColSpan'), rows: span('RowSpan'), kids: kidsOf(kid, own, depth + 1) },
      ];
    });
  }

  return kidsOf(root, 0, 0).filter((kid) => 'role' in kid);
}
