import {
  attribute,
  childNamed,
  childrenOf,
  elementsNamed,
  nameOf,
  withAttribute,
  withChild,
  withChildren,
} from '../../package/markup';
import { afterPageNumbers, afterSection } from './schema-order';

/** As near to nothing as a paragraph gets, so that it never needs a page of its own. */
export const hairParagraph =
  '<w:p><w:pPr><w:snapToGrid w:val="0"/><w:spacing w:before="0" w:after="0" w:line="20" w:lineRule="exact"/><w:rPr><w:sz w:val="2"/></w:rPr></w:pPr></w:p>';

const sectionPattern =
  /<w:sectPr(?=[\s/>])[^>]*?(?:\/>|>(?:<w:sectPrChange\s.*?<\/w:sectPrChange>|(?!<w:sectPrChange\s).)*?<\/w:sectPr>)/s;

export function sectionsOf(body: string): string[] {
  return body.match(new RegExp(sectionPattern, 'gs')) ?? [];
}

/** The places that a section fills, such as `header first`. */
export function marginsOf(section: string): string[] {
  return ['header', 'footer'].flatMap((kind) =>
    elementsNamed(section, `w:${kind}Reference`).map((reference) => `${kind} ${attribute(reference, 'w:type')}`),
  );
}

/** Starts a body on a new page with its own first page number. `blanks` are references to add. */
export function openBody(body: string, blanks: readonly string[]): string {
  return body.replace(sectionPattern, (section) => {
    // With no type, a section starts on the next page.
    const children = childrenOf(section).filter((child) => nameOf(child) !== 'w:type');
    const numbers = childNamed(section, 'w:pgNumType') ?? '<w:pgNumType/>';
    const restarted = withAttribute(numbers, 'w:start', attribute(numbers, 'w:start') ?? 1);
    return withChild(withChildren(section, [...blanks, ...children]), restarted, afterPageNumbers);
  });
}

/** A body's blocks in two forms: to end the file, and to be followed by another document. */
export function closeBody(body: string, bookmark: string): { last: string; followed: string } {
  const blocks = childrenOf(body);
  const section = blocks.pop() ?? '';
  const at = blocks.findLastIndex((block) => !/^w:(?:bookmark|perm|proofErr|\w+Range)/.test(nameOf(block)));
  // A new paragraph could spill onto a new page, so the last one takes the break when it can.
  const canEnd = canEndSection(blocks[at] ?? '') && !isEmptyPage(blocks[at - 1] ?? '', blocks[at] ?? '');
  const paragraph = (canEnd && blocks[at]) || hairParagraph;
  const before = (canEnd ? blocks.slice(0, at) : blocks).join('');
  const after = canEnd ? blocks.slice(at + 1).join('') : '';
  const properties = childNamed(paragraph, 'w:pPr') ?? '<w:pPr/>';
  const content = childrenOf(paragraph).filter((child) => nameOf(child) !== 'w:pPr');
  const ending = (own: string) => withChildren(paragraph, [own, ...content, bookmark]);
  return {
    last: before + ending(properties) + after + section,
    followed: before + ending(withChild(properties, section, afterSection)) + after,
  };
}

function canEndSection(block: string): boolean {
  return nameOf(block) === 'w:p' && !/<w:(?:sectPr|framePr|del|moveFrom)[\s/>]/.test(childNamed(block, 'w:pPr') ?? '');
}

/** LibreOffice drops an empty paragraph that ends a section, and so a last page that holds nothing else. */
function isEmptyPage(before: string, last: string): boolean {
  return /<w:br w:type="page"\s*\/>\s*<\/w:r>\s*<\/w:p>$/.test(before) && !/<w:r[\s>]/.test(last);
}
