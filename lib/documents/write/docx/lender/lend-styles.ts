import { afterNumbering } from '../../../join/docx/schema-order';
import { attributeOf, parseXml } from '../../../package/parse-xml';
import {
  childNamed,
  childrenNamed,
  copyOf,
  declaration,
  type Element,
  element,
  elementsIn,
  insert,
  replace,
  setAttribute,
  toXml,
} from '../../../package/xml-tree';
import type { Document } from '../../../tree';
import { documentDefaults, type Style, styleXml } from '../define-styles';
import type { Draft } from '../draft';
import type { Sequence } from '../number-headings';
import { styleIds } from '../style-ids';
import { group, namespaces, setting, tag } from '../tag';
import { relink, tidyLent } from './copy-margin';
import type { Lender } from './open-lender';
import { idOf, valueIn } from './style-sheet';

interface Setting {
  document: Document;
  draft: Draft;
  sequences: Map<number, Sequence>;
}

const styleOrder =
  'name aliases basedOn next link autoRedefine hidden uiPriority semiHidden unhideWhenUsed qFormat locked personal personalCompose personalReply rsid pPr rPr tblPr trPr tcPr tblStylePr'
    .split(' ')
    .map((name) => `w:${name}`);
const latinOnly =
  /^(?:Calibri|Cambria|Aptos|Arial|Helvetica|Times|Liberation|Georgia|Verdana|Tahoma|Segoe)(?!.*Unicode)/;

/** Pairs each of our styles with the lender's of the same name, which takes our id. */
function matchStyles({ sheet, styleIds: ids }: Lender, ours: readonly Style[]): Map<Element, Style> {
  const matches = new Map<Element, Style>();
  for (const style of ours) {
    const match = sheet.named(style.name);
    if (match) matches.set(match, style);
  }
  const taken = new Set(ours.map(({ id }) => id.toLowerCase()));
  for (const style of sheet.styles) {
    const id = idOf(style);
    ids.set(id, matches.get(style)?.id ?? (taken.has(id.toLowerCase()) ? `Lent${id}` : id));
  }
  return matches;
}

/** The text has its numbers already, so a lent style counts only where our numbering stands in for typed ones. */
function setNumbering(style: Element, number: { list: number; level?: number }): void {
  const properties = childNamed(style, 'w:pPr') ?? element('w:pPr');
  if (!properties.parent) insert(style, 0, properties);
  const old = childNamed(properties, 'w:numPr');
  const indent = childNamed(properties, 'w:ind');
  if (old) replace(old);
  if (old && indent && attributeOf(indent, 'w:hanging')) replace(indent);
  const at = properties.children.findIndex((child) => child.kind === 'element' && afterNumbering.includes(child.name));
  const numbering = parseXml(group('numPr', setting('ilvl', number.level), setting('numId', number.list)));
  insert(properties, at < 0 ? properties.children.length : at, numbering);
}

/** A lender made in another language would have Chinese set in a Japanese or a stand-in font, and English marked as misspelt. */
function setLanguages(root: Element, { theme }: Draft): void {
  for (const fonts of elementsIn(root, 'w:rFonts')) {
    const themed = attributeOf(fonts, 'w:eastAsiaTheme');
    if (themed ? themed.endsWith('EastAsia') : !latinOnly.test(attributeOf(fonts, 'w:eastAsia'))) continue;
    setAttribute(fonts, 'w:eastAsiaTheme', null);
    setAttribute(fonts, 'w:eastAsia', theme.fonts.body.eastAsian);
  }
  for (const language of elementsIn(root, 'w:lang')) {
    if (!attributeOf(language, 'w:eastAsia').startsWith('zh')) setAttribute(language, 'w:eastAsia', 'zh-CN');
    if (!attributeOf(language, 'w:val').startsWith('en')) setAttribute(language, 'w:val', 'en-US');
  }
}

/** The lender's lists that its styles, headers and footers use, and ours. */
function lendNumbering(lender: Lender, styles: Element, ours: Set<string>, { lists }: Draft): string {
  const users = [styles, ...lender.margins.paths.map((path) => lender.file.xml(path))];
  const used = new Set(users.flatMap((root) => elementsIn(root, 'w:numId')).map((id) => valueIn(id)));
  const root = tidyLent(copyOf(lender.numbering ?? parseXml(tag('numbering', namespaces))), lender);
  const instances = childrenNamed(root, 'w:num').filter((list) => used.has(attributeOf(list, 'w:numId')));
  const defined = new Set(instances.map((list) => valueIn(list, 'w:abstractNumId')));
  const definitions = childrenNamed(root, 'w:abstractNum').filter((list) =>
    defined.has(attributeOf(list, 'w:abstractNumId')),
  );
  const links = elementsIn(root, 'w:pStyle').filter((link) => ours.has(valueIn(link)));
  for (const node of [...links, ...elementsIn(root, 'w:lvlPicBulletId')]) replace(node);
  const children = [...definitions.map(toXml), ...lists.definitions, ...instances.map(toXml), ...lists.instances];
  return `<w:numbering${root.attributes}>${children.join('')}</w:numbering>`;
}

function lendTheme(lender: Lender, { parts }: Draft): void {
  const [from, to] = [lender.file.companion('theme'), 'word/theme/theme1.xml'];
  if (!from || !lender.file.has(from)) return;
  const root = copyOf(lender.file.xml(from));
  relink(root, lender, from, to, parts);
  parts.changes.write(to, `${declaration}\n${toXml(root)}`);
}

/** Writes the lender's theme, and gives the styles and the numbering: the lender's, and ours where it has none. */
export function lendStyles(lender: Lender, ours: readonly Style[], { document, draft, sequences }: Setting) {
  const { sheet } = lender;
  const matches = matchStyles(lender, ours);
  // A letter's subject line is no display title, and a style of another type cannot do the job.
  const isOurs = (lent: Element, { id, type }: Style) =>
    (attributeOf(lent, 'w:type') || 'paragraph') !== type ||
    (document.opening === 'subject' && (id === styleIds.title || id === styleIds.subtitle));
  const isNumbered = (style: Element | undefined) => Number(sheet.valueOf(style, ['w:pPr', 'w:numPr', 'w:numId'])) > 0;
  const headings = new Set([...sequences.keys()].map((level) => `Heading${level}`));
  const renumbered = new Set<string>();

  function lend(lent: Element): Element {
    const style = tidyLent(copyOf(lent), lender);
    setAttribute(style, 'w:styleId', lender.styleIds.get(idOf(lent)) ?? '');
    const id = matches.get(lent)?.id ?? '';
    const number = headings.has(id) && draft.lists.ofHeading(Number(id.slice(-1)));
    const inherits = sheet.lineOf(lent).some((each) => headings.has(matches.get(each)?.id ?? ''));
    if (number) setNumbering(style, number);
    else if (id && !id.startsWith('List') && (inherits || isNumbered(lent))) setNumbering(style, { list: 0 });
    if (id && !id.startsWith('List')) renumbered.add(id);
    // WPS saves them out of order.
    style.children = childrenNamed(style).sort((a, b) => styleOrder.indexOf(a.name) - styleOrder.indexOf(b.name));
    return style;
  }

  const kept = sheet.styles.filter((lent) => {
    const match = matches.get(lent);
    return !match || !isOurs(lent, match);
  });
  const lentIds = new Set(kept.map((lent) => matches.get(lent)?.id));
  const defaults = childNamed(sheet.root, 'w:docDefaults');
  const head = [
    defaults ? copyOf(defaults) : parseXml(documentDefaults(draft.theme)),
    ...childrenNamed(sheet.root, 'w:latentStyles').map(copyOf),
  ];
  const root = element('w:styles', (sheet.root ?? parseXml(tag('styles', namespaces))).attributes, [
    ...head,
    ...kept.map(lend),
  ]);
  setLanguages(root, draft);
  // Default borders that draw nothing still make LibreOffice take the padding out of every cell.
  for (const rules of elementsIn(childNamed(root, 'w:docDefaults'), 'w:pBdr')) {
    if (childrenNamed(rules).every((side) => valueIn(side) === 'nil')) replace(rules);
  }
  const numbering = lendNumbering(lender, root, renumbered, draft);
  for (const style of ours) if (!lentIds.has(style.id)) insert(root, root.children.length, parseXml(styleXml(style)));
  lendTheme(lender, draft);

  const isUncounted = (level: number) => !sequences.has(level) && isNumbered(sheet.named(`heading ${level}`));
  if (document.blocks.some((block) => block.type === 'heading' && isUncounted(block.level))) {
    const message = {
      zh: `${lender.file.filename} 的标题样式会自动编号。为保持标题原文不变，未使用该编号。`,
      en: `The heading styles of ${lender.file.filename} number themselves. That was turned off, so that the headings read as written.`,
    };
    draft.notices.push({ code: 'lender_numbering', message: message[draft.language] });
  }
  return { styles: toXml(root), numbering };
}
