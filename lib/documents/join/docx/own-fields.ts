import { attribute, withAttribute } from '../../package/markup';

export interface OwnFields {
  /** Makes the bookmarks and fields of a piece refer to this document alone. */
  rewrite: (xml: string) => string;
  /** The bookmark to put at the document's end, once a field has been found to count its pages. */
  endBookmark: () => string | null;
}

/** `number` counts documents from 1. */
export function ownFields(number: number): OwnFields {
  const end = `_Joined${number}_End`;
  let countsPages = false;
  const names = new Map<string, string>();
  const rename = (name: string) => {
    const key = name.toLowerCase();
    if (number === 1 || key === '_top') return name;
    const renamed = names.get(key) ?? `_Joined${number}_${names.size}`;
    names.set(key, renamed);
    return renamed;
  };
  const sequences = new Set<string>();

  const instruct = (instruction: string) =>
    instruction
      .replace(
        /^(\s*(?:PAGE|NOTE)?REF\s+|^\s*HYPERLINK\s+\\l\s+(?:"|&quot;))([^\s"&\\]+)/i,
        (_, head, name) => head + rename(name),
      )
      // SECTIONPAGES would miss a document's other sections, and older LibreOffice does not know it.
      .replace(/^\s*NUMPAGES\b/i, () => {
        countsPages = true;
        return ` PAGEREF ${end} `;
      })
      .replace(/^\s*SEQ\s+(\S+).*/is, (whole, name: string) => {
        const isFirst = !sequences.has(name);
        sequences.add(name);
        return isFirst && number > 1 && !/\\[rc]\b/.test(whole) ? `${whole} \\r 1 ` : whole;
      });

  /** An instruction may be split over several runs. */
  const rewriteRuns = (runs: string) => {
    const piece = /<w:instrText(?:\s[^>]*)?(?<!\/)>([^<]*)/g;
    const old = [...runs.matchAll(piece)].map(([, text]) => text).join('');
    const changed = instruct(old);
    let index = 0;
    if (changed === old) return runs;
    return runs.replace(piece, () => `<w:instrText xml:space="preserve">${index++ === 0 ? changed : ''}`);
  };

  return {
    endBookmark: () => (countsPages ? end : null),
    rewrite: (xml) =>
      xml.replace(
        /<w:instrText[\s>].*?(?=<w:fldChar\s)|<w:(bookmarkStart|hyperlink|fldSimple)\s[^>]*>/gs,
        (found, tag) => {
          if (!tag) return rewriteRuns(found);
          // An anchor beside an address is a place in another file.
          if (attribute(found, 'r:id')) return found;
          const name = tag === 'fldSimple' ? 'w:instr' : tag === 'hyperlink' ? 'w:anchor' : 'w:name';
          const old = attribute(found, name);
          return old ? withAttribute(found, name, (tag === 'fldSimple' ? instruct : rename)(old)) : found;
        },
      ),
  };
}
