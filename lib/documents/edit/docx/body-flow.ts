import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, textIn } from '../../package/xml-tree';
import { elementsOf } from '../text/elements';
import { hasText } from '../text/pieces';

/** What has a flow of paragraphs of its own. */
export const holder = /^w:(?:body|tc|txbxContent|hdr|ftr|footnote|endnote)$/;

/** Paragraphs and tables in order, whatever content controls wrap them. */
export function flowOf(parent: Element | null | undefined): Element[] {
  return childrenNamed(parent).flatMap((child) => {
    if (/^w:(?:p|tbl)$/.test(child.name)) return [child];
    return /^w:(?:sdt|sdtContent|customXml)$/.test(child.name) ? flowOf(child) : [];
  });
}

export const sectionBreakOf = (block: Element) => childAt(block, 'w:pPr', 'w:sectPr');

/** Pictures, charts, shapes and equations. */
export const objectsIn = (block: Element) =>
  elementsOf(block, /^(?:mc:Fallback|w:(?:del|drawing|pict|object))$/).filter(({ name }) =>
    /^(?:w:(?:drawing|pict|object)|m:oMath)$/.test(name),
  );

export const isBlank = (block: Element | undefined) =>
  block?.name === 'w:p' && !hasText(block) && objectsIn(block).length === 0;

/** An empty line that only makes room. */
export const isSpacer = (block: Element | undefined): block is Element =>
  block !== undefined &&
  isBlank(block) &&
  !elementsOf(block).some(({ name }) => /^w:(?:br|sectPr|fldChar|pBdr)$/.test(name));

export const fieldMarksIn = (block: Element) => elementsOf(block).filter(({ name }) => name === 'w:fldChar');
export const fieldMarkType = (mark: Element) => attributeOf(mark, 'w:fldCharType');

export interface ContentsField {
  instruction: string;
  /** Its `w:fldChar` elements: begin, separate, end. */
  marks: Element[];
  paragraphs: Element[];
}

/** Each table of contents, or of figures. */
export function contentsFields(body: Element): ContentsField[] {
  const [open, found]: [ContentsField[], ContentsField[]] = [[], []];
  for (const paragraph of flowOf(body).filter(({ name }) => name === 'w:p')) {
    for (const field of open) field.paragraphs.push(paragraph);
    for (const each of elementsOf(paragraph, /^w:txbxContent$/)) {
      const [type, field] = [each.name === 'w:fldChar' && fieldMarkType(each), open.at(-1)];
      if (type === 'begin') open.push({ instruction: '', marks: [each], paragraphs: [paragraph] });
      else if (type) field?.marks.push(each);
      else if (each.name === 'w:instrText' && field) field.instruction += textIn(each);
      if (type === 'end' && open.pop() && field && /^\s*TOC\b/.test(field.instruction)) found.push(field);
    }
  }
  return found;
}

/** A content control that holds nothing else goes with its paragraph or row. */
export function outermost(block: Element): Element {
  const control = block.parent?.name === 'w:sdtContent' ? block.parent.parent : undefined;
  const others = childrenNamed(childNamed(control, 'w:sdtContent')).filter(({ name }) =>
    /^w:(?:p|tbl|tr|sdt)$/.test(name),
  );
  return control && others.length === 1 ? outermost(control) : block;
}
