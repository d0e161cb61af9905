import { createHash } from 'node:crypto';
import {
  ParseSpeeds,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  PDFObjectCopier,
  PDFPage,
  PDFPageLeaf,
  PDFRawStream,
  PDFRef,
} from '@cantoo/pdf-lib';
import type { Joiner } from './joiner';

export async function joinPdf(): Promise<Joiner> {
  const joined = await PDFDocument.create({ updateMetadata: false });
  const known = new Map<string, PDFRef>();
  return {
    add: async (file) => {
      const source = await PDFDocument.load(file, { updateMetadata: false, parseSpeed: ParseSpeeds.Fastest });
      const copier = PDFObjectCopier.for(source.context, joined.context);
      const share = sharing(joined, known);
      for (const page of source.getPages()) {
        // The tags that this points into are not copied.
        page.node.delete(PDFName.of('StructParents'));
      }
      // By reference: `copyPages` would leave a link between two pages pointing at a second copy.
      const copies = source.getPages().map((page) => copier.copy(page.ref));
      for (const ref of copies) {
        const leaf = joined.context.lookup(ref);
        if (!(leaf instanceof PDFPageLeaf)) throw new Error('one of its pages is damaged');
        const resources = leaf.get(PDFName.Resources);
        if (resources) leaf.set(PDFName.Resources, share(resources));
        joined.addPage(PDFPage.of(leaf, ref, joined));
      }
    },
    finish: async () => ({
      bytes: await joined.save({ useObjectStreams: false, addDefaultPage: false, objectsPerTick: 2000 }),
      notices: [],
    }),
  };
}

/** Swaps each picture, font or other resource for an equal one that is already in the file. */
function sharing({ context }: PDFDocument, known: Map<string, PDFRef>) {
  const seen = new Map<PDFRef, PDFRef>();
  return function share(object: PDFObject): PDFObject {
    const holder = object instanceof PDFRawStream ? object.dict : object;
    if (holder instanceof PDFDict) for (const [key, value] of holder.entries()) holder.set(key, share(value));
    if (holder instanceof PDFArray) for (const [at, value] of holder.asArray().entries()) holder.set(at, share(value));
    if (!(object instanceof PDFRef)) return object;

    const target = context.lookup(object);
    if (seen.has(object) || !target || target instanceof PDFPageLeaf) return seen.get(object) ?? object;
    seen.set(object, object);
    const bytes = new Uint8Array(share(target).sizeInBytes());
    target.copyBytesInto(bytes, 0);
    const key = createHash('sha256').update(bytes).digest('base64');
    const equal = known.get(key) ?? object;
    known.set(key, equal);
    seen.set(object, equal);
    if (equal !== object) context.delete(object);
    return equal;
  };
}
