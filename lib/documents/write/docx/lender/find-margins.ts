import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { docxStyles } from '../../../docx-styles';
import type { OfficePackage } from '../../../package/open-package';
import { attributeOf, isSwitchedOn } from '../../../package/parse-xml';
import {
  childNamed,
  childrenNamed,
  type Element,
  elementsIn,
  isNamed,
  nodesIn,
  textIn,
} from '../../../package/xml-tree';
import { findTags } from '../../../template/parse-tag';
import type { Side, Variant } from '../write-margins';
import { valueIn } from './style-sheet';

/** A lender's headers and footers. Those that are empty, or that its settings never show, do not count. */
export interface Margins {
  pathOf: (side: Side, variant: Variant) => string | undefined;
  paths: string[];
  hasFirst: boolean;
  hasEven: boolean;
  hasHeader: boolean;
  hasPageNumber: boolean;
  /** In the header of the first page. */
  hasPicture: boolean;
}

const removed = /^w:(?:del|moveFrom)$/;
const variants = ['first', 'default', 'even'] as const;
const holds = (root: Element, name: RegExp) => nodesIn(root, removed).some((node) => isNamed(node, name));

function fieldCodes(root: Element): string[] {
  const text = nodesIn(root, removed).map((node) => {
    if (isNamed(node, /^w:instrText$/)) return textIn(node);
    return isNamed(node, /^w:fld(?:Char|Simple)$/) ? `\n${attributeOf(node, 'w:instr')}\n` : '';
  });
  return text
    .join('')
    .split('\n')
    .map((code) => code.trim());
}

function textsOf(root: Element): string[] {
  return elementsIn(root, 'w:p').map((paragraph) =>
    elementsIn(paragraph, 'w:t', /^w:(?:del|moveFrom|p)$/)
      .map(textIn)
      .join(''),
  );
}

/** `sections` end with the one that is lent, which inherits what it does not name. */
export function findMargins(file: OfficePackage, sections: readonly Element[], hasEven: boolean): Margins {
  const hasFirst = isSwitchedOn(childNamed(sections[0], 'w:titlePg'));
  // In a file of ours, the running title is that file's title.
  const isEmpty = (root: Element) =>
    elementsIn(root, 'w:pStyle').some((style) => valueIn(style) === docxStyles.runningTitle) ||
    (textsOf(root).join('').trim() === '' && !holds(root, /^w:(?:drawing|pict|object|fldChar|fldSimple|tbl)$/));
  const pathOf = (side: Side, variant: Variant) => {
    const type = (variant === 'first' && hasFirst) || (variant === 'even' && hasEven) ? variant : 'default';
    const reference = (type === 'first' ? sections.slice(0, 1) : sections)
      .flatMap((section) => childrenNamed(section, `w:${side}Reference`))
      .findLast((each) => attributeOf(each, 'w:type') === type);
    const path = file.relationships(file.main).find(({ id }) => id === attributeOf(reference, 'r:id'))?.target;
    return path && !isEmpty(file.xml(path)) ? path : undefined;
  };
  const pathsOf = (side: Side) => variants.flatMap((variant) => pathOf(side, variant) ?? []);
  const paths = [...new Set([...pathsOf('header'), ...pathsOf('footer')])];
  const first = pathOf('header', 'first');
  return {
    pathOf,
    paths,
    hasFirst,
    hasEven,
    hasHeader: pathsOf('header').length > 0,
    hasPageNumber: paths.some((path) => fieldCodes(file.xml(path)).some((code) => /^PAGE\b/i.test(code))),
    hasPicture: first !== undefined && holds(file.xml(first), /^(?:a:blip|v:imagedata)$/),
  };
}

export function marginNotices(file: OfficePackage, { paths }: Margins, language: Language): Notice[] {
  const roots = paths.map((path) => file.xml(path));
  const codes = roots.flatMap(fieldCodes);
  const fieldsOf = (kind: RegExp) =>
    codes.filter((code) => kind.test(code)).map((code) => code.replace(/\s*\\.*/, '').replace(/\s+/g, ' '));
  const tags = roots
    .flatMap(textsOf)
    .flatMap((text) => [...findTags(text, false), ...findTags(text.replace(/\{\{.*?\}\}/g, ''), true)]);
  const notice = (code: string, found: string[], phrase: (list: string) => Record<Language, string>): Notice[] =>
    found.length > 0 ? [{ code, message: phrase(joinList([...new Set(found)], language))[language] }] : [];
  return [
    ...notice('lender_unfilled', [...tags.map(([written]) => written), ...fieldsOf(/^MERGEFIELD\b/i)], (list) => ({
      zh: `${file.filename} 的页眉或页脚中有未填写的 ${list}，已原样保留。发送前请填写或删除。`,
      en: `The header or footer of ${file.filename} holds ${list}, which nothing has filled. Fill or remove it before you send the file.`,
    })),
    ...notice('lender_fields', fieldsOf(/^(?:DOCPROPERTY|DOCVARIABLE|REF|PAGEREF)\b/i), (list) => ({
      zh: `${file.filename} 的页眉或页脚中的 ${list} 引用的是该文件自身的内容，仍显示原来的值。请核对。`,
      en: `In the header or footer of ${file.filename}, ${list} refers to that file's own content, and still shows its old value. Check it.`,
    })),
  ];
}
