import { isOctavoError } from '@/lib/core/errors';
import { formatRange, parseRange, sheetPrefix } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf } from '../../../package/parse-xml';
import {
  childrenNamed,
  copyOf,
  declaration,
  type Element,
  element,
  insert,
  localName,
  replace,
  setAttribute,
  textIn,
  toXml,
} from '../../../package/xml-tree';
import { addPart, relationshipSpace, setLink } from '../book/add-sheet';
import { addressOf, parseAreas, type Span, spanOf, within } from '../book/area';
import { type Book, notify, relatedParts, type Sheet } from '../book/book';
import { decodeText } from '../book/cell-text';
import { addChild, child, children, descendants, linkAttribute, setChildren, setText } from '../book/elements';
import { definedNames, listObjects, mergesOf, sheetEntries } from '../book/list-objects';
import { anchorOf, followRelativeRows, rulesIn } from '../follow/follow-rules';
import { type Move, moveArea } from '../follow/move';
import { areaOfReference } from '../formulas/references';
import { openResolver } from '../formulas/resolver';
import type { Layout } from '../records/layout';
import { addMerge } from './new-cells';

/** Whatever else a worksheet holds points at parts or cells that a copy of some rows does not have. */
const copied =
  /^(?:sheetPr|dimension|sheetViews|sheetFormatPr|cols|sheetData|autoFilter|conditionalFormatting|dataValidations|hyperlinks|printOptions|pageMargins|pageSetup|headerFooter)$/;

/** A worksheet with the widths, panes and page of this one, and no cells. */
export function emptyFrame({ grid }: Sheet): Element {
  const parts = childrenNamed(grid.root).filter((each) => copied.test(localName(each)));
  const root = element(grid.root.name, grid.root.attributes, parts.map(copyOf));
  for (const each of descendants(root, 'extLst', 'selection', 'filterColumn', 'sortState', 'pivotSelection'))
    replace(each);
  for (const each of [
    root,
    ...descendants(root, 'sheetPr', 'sheetView', 'pageSetup', 'dataValidation', 'autoFilter'),
  ]) {
    each.attributes = each.attributes.replace(
      /\s(?:\w+:u?id|codeName|filterMode|tabSelected|topLeftCell)=(["']).*?\1/g,
      '',
    );
  }
  for (const pane of descendants(root, 'pane').filter((each) => attributeOf(each, 'state').startsWith('frozen'))) {
    setAttribute(
      pane,
      'topLeftCell',
      addressOf(Number(attributeOf(pane, 'ySplit')) + 1, Number(attributeOf(pane, 'xSplit')) + 1),
    );
  }
  return root;
}

/** Says whether every rule could be kept. */
function copyRules(layout: Layout, book: Book, sheet: Sheet, move: Move): boolean {
  const following = { book, sheet, move, resolver: openResolver(book) };
  const isFile = book !== layout.book;
  const isAbsent = (token: Token) =>
    token.type === 'reference' && !token.sheet
      ? layout.beside.some((column) => within(spanOf(areaOfReference(token), 'column'), column))
      : isFile && ['reference', 'name', 'structured', 'three-d', 'external'].includes(token.type);
  const kept = rulesIn(sheet.grid.root).map(({ areas, formulas, setAreas }) => {
    const moved = areas.flatMap((area) => moveArea(move, area));
    const down = anchorOf(moved).row - anchorOf(areas).row;
    try {
      const isPossible = !formulas.some((formula) => tokenize(textIn(formula)).some(isAbsent));
      for (const formula of moved.length > 0 ? formulas : []) {
        setText(formula, followRelativeRows(following, { sheet, label: () => '' }, textIn(formula), down));
      }
      setAreas(isPossible ? moved : []);
      return isPossible || moved.length === 0;
    } catch (cause) {
      if (!isOctavoError(cause)) throw cause;
      setAreas([]);
      return false;
    }
  });
  return !kept.includes(false);
}

function copyLinks(layout: Layout, book: Book, sheet: Sheet, move: Move): void {
  const list = child(sheet.grid.root, 'hyperlinks');
  const addresses = new Map(
    book.file.relationships(layout.sheet.path).map(({ id, target }) => [id, decodeText(target)]),
  );
  const links = children(list, 'hyperlink').filter((link) => {
    const [area] = parseAreas(attributeOf(link, 'ref')).flatMap((each) => moveArea(move, each));
    const address = addresses.get(attributeOf(link, linkAttribute(link) ?? ''));
    if (!area || layout.beside.includes(area.left) || (!address && (book !== layout.book || linkAttribute(link))))
      return false;
    setAttribute(link, 'ref', formatRange(area));
    if (address)
      setLink(book, link, book.changes.relate(sheet.path, `${relationshipSpace(book)}/hyperlink`, address, true));
    return true;
  });
  if (list) setChildren(list, links);
  if (list && links.length === 0) replace(list);
}

/** An Excel table gives its cells their look, so the copy needs one too. */
function copyTable(layout: Layout, book: Book, sheet: Sheet, records: Span): void {
  const table = listObjects(layout.book, layout.sheet).find(
    ({ area, body }) => area.top === layout.header[1] && body[0] > area.top,
  );
  if (!table) return;
  const others = book.sheets.flatMap((each) => listObjects(book, each));
  const taken = [...others, ...definedNames(book)].map(({ name }) => name.toLowerCase());
  let id = Math.max(0, ...others.map(({ root }) => Number(attributeOf(root, 'id')))) + 1;
  while (taken.includes(`table_${id}`)) id++;
  const ref = formatRange({ ...table.area, bottom: records[1] });
  const root = element(table.root.name, table.root.attributes.match(/\sxmlns(?::\w+)?=(["']).*?\1/g)?.join(''));
  for (const [key, value] of Object.entries({ id, name: `Table_${id}`, displayName: `Table_${id}`, ref }))
    setAttribute(root, key, value);
  if (child(table.root, 'autoFilter')) addChild(root, 'autoFilter', { ref });
  const list = addChild(root, 'tableColumns', { count: table.columns.length });
  for (const [at, column] of table.columns.entries())
    addChild(list, 'tableColumn', { id: at + 1, name: attributeOf(column, 'name') });
  for (const style of children(table.root, 'tableStyleInfo')) insert(root, root.children.length, copyOf(style));
  const part = addPart(book, sheet.path, 'table', `${declaration}\n${toXml(root)}`);
  sheet.tables.push(part.path);
  setLink(book, addChild(addChild(sheet.grid.root, 'tableParts', { count: 1 }), 'tablePart'), part.id);
}

function copyPrintTitles(layout: Layout, book: Book, sheet: Sheet): void {
  const titles = definedNames(layout.book).find(
    ({ name, scope }) => /Print_Titles$/.test(name) && scope === layout.sheet.name,
  );
  if (!titles) return;
  const before =
    /^(?:fileVersion|fileSharing|workbookPr|AlternateContent|revisionPtr|workbookProtection|bookViews|sheets|functionGroups|externalReferences)$/;
  const list = child(book.root, 'definedNames') ?? addChild(book.root, 'definedNames', {}, before);
  const localSheetId = sheetEntries(book).length - 1;
  const own = (token: Token) =>
    token.type === 'reference' ? sheetPrefix(sheet.name) + token.text.slice(token.prefix.length) : token.text;
  setText(
    addChild(list, 'definedName', { name: titles.name, localSheetId }),
    tokenize(textIn(titles.element)).map(own).join(''),
  );
}

/** Fits what the frame says about cells to the rows that are left after `move`. */
export function fitFrame(layout: Layout, book: Book, sheet: Sheet, move: Move, records: Span): void {
  const { root } = sheet.grid;
  const filter = child(root, 'autoFilter');
  const area = parseRange(attributeOf(filter, 'ref'));
  if (filter && area && within(layout.header, area.top))
    setAttribute(filter, 'ref', formatRange({ ...area, bottom: records[1] }));
  else if (filter) replace(filter);
  for (const merge of mergesOf(layout.sheet)) {
    const [moved] = moveArea(move, merge);
    const isOwn = !layout.beside.includes(merge.left) || merge.bottom < layout.header[0];
    if (moved && isOwn && (merge.bottom <= layout.header[1] || merge.top === merge.bottom)) addMerge(sheet, moved);
  }
  const name = layout.sheet.name;
  if (!copyRules(layout, book, sheet, move)) {
    notify(
      book,
      'rules_not_copied',
      `Some conditional formats or drop-down lists of ${name} need cells that the copies lack, and were left out of them.`,
      `${name} 的部分条件格式或下拉列表依赖未复制的单元格，未带入新表。`,
    );
  }
  if (
    ['comments', 'drawing']
      .flatMap((kind) => relatedParts(book.file, layout.sheet.path, kind))
      .some((path) => /<(?:\w+:)?(?:comment|\w+Anchor)[\s>]/.test(book.file.text(path)))
  ) {
    notify(
      book,
      'drawings_not_copied',
      `The comments, pictures and charts of ${name} were not copied.`,
      `${name} 的批注、图片和图表未复制到新表。`,
    );
  }
  copyLinks(layout, book, sheet, move);
  copyTable(layout, book, sheet, records);
  copyPrintTitles(layout, book, sheet);
}
