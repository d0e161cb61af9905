import { pdfTags } from '../../pdf-tags';
import type { Line } from '../text/break-lines';
import { drawLine, type Placement } from './draw-line';
import type { Pen } from './pen';

export type Element = PDFKit.PDFStructureElement;

export function addElement(
  pen: Pen,
  parent: Element,
  type: string,
  options?: { alt?: string; actual?: string },
): Element {
  const element = pen.pdf.struct(type, options);
  parent.add(element);
  return element;
}

/** Gives a function that draws the lines of one structure element, on however many pages. */
export function taggedText(
  pen: Pen,
  element: Element,
  tag = 'Span',
): (line: Line | undefined, place: Placement) => void {
  const { pdf } = pen;
  let page: PDFKit.PDFPage | undefined;
  return (line, place) => {
    // Even a cell with no line here is marked on each page, so that the cells beside it keep their columns.
    if (!line && page === pdf.page) return;
    element.add(pdf.markStructureContent(page && page !== pdf.page ? pdfTags.continued : tag));
    page = pdf.page;
    if (line) {
      drawLine(pen, line, place, (actual, draw) => {
        const span = addElement(pen, element, 'Span', { actual });
        span.add(pdf.markStructureContent('Span', actual === '\n' ? {} : { actual }));
        draw();
        element.add(pdf.markStructureContent(tag));
      });
    }
    pdf.endMarkedContent();
  };
}
