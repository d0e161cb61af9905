// All that this folder needs of pdfkit beyond its published types. Its version is pinned for them.

export type Reference = PDFKit.PDFKitReference;

export interface OpenImage {
  width: number;
  height: number;
  /** As Exif counts: above 4, the picture lies on its side. */
  orientation?: number;
}

/** Writes an object that is complete, with its stream if it has one. */
export function addObject(pdf: PDFKit.PDFDocument, data: object, stream?: Uint8Array): Reference {
  const reference = pdf.ref(data);
  reference.end(stream);
  return reference;
}

/** A short stream is not worth the time that it takes to compress. */
export function addStream(pdf: PDFKit.PDFDocument, bytes: Uint8Array): Reference {
  const reference = pdf.ref({});
  reference.compress = bytes.length > 4096;
  reference.end(bytes);
  return reference;
}

export function nameFontOnPage(pdf: PDFKit.PDFDocument, name: string, font: Reference): void {
  pdf.page.fonts[name] = font;
}

export function setColumnSpan(cell: PDFKit.PDFStructureElement, count: number): void {
  (cell as unknown as { dictionary: { data: { A?: object } } }).dictionary.data.A = { O: 'Table', ColSpan: count };
}

/** However often it is drawn, it is embedded once. */
export function openImage(pdf: PDFKit.PDFDocument, bytes: Buffer): OpenImage {
  return (pdf as unknown as { openImage: (bytes: Buffer) => OpenImage }).openImage(bytes);
}

export function drawImage(pdf: PDFKit.PDFDocument, image: OpenImage, x: number, y: number, width: number): void {
  pdf.image(image as unknown as Buffer, x, y, { width });
}
