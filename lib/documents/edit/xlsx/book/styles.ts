import { builtinFormat } from '@/lib/tables/read/builtin-formats';
import type { Changes } from '../../../package/change-package';
import type { OfficePackage } from '../../../package/open-package';
import { attributeOf, hasFlag, parseXml } from '../../../package/parse-xml';
import {
  childrenNamed,
  copyOf,
  type Element,
  insert,
  localName,
  replace,
  setAttribute,
  toXml,
} from '../../../package/xml-tree';
import { addChild, child, children, descendants } from './elements';

export interface Look {
  /** A number format's code. */
  format?: string;
  isBold?: boolean;
  /** A line above, unless the cell has one. */
  isRuled?: boolean;
  /** Of the text in the cell. Null leaves it to the kind of value. */
  align?: string | null;
}

export interface Styles {
  formatOf: (style: number) => string;
  alignmentOf: (style: number) => string;
  isWrapped: (style: number) => boolean;
  fontSizeOf: (style: number) => number;
  isLocked: (style: number) => boolean;
  /** The style that is like this one but for the look, which is added if the workbook lacks it. */
  derive: (style: number, look: Look) => number;
  xml: () => string;
}

export const stylesType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml';
const lists = ['numFmts', 'fonts', 'fills', 'borders', 'cellStyleXfs', 'cellXfs'];
const defaults: Record<string, string> = {
  fonts: '<font><sz val="11"/><name val="Calibri"/></font>',
  fills: '<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>',
  borders: '<border><left/><right/><top/><bottom/><diagonal/></border>',
  cellXfs: '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>',
};

export function openStyles(file: OfficePackage, changes: Changes): Styles {
  let path = [file.companion('styles')].find((each) => each && file.has(each));
  const blank = '<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"/>';
  let root = path ? changes.edit(path) : parseXml(blank);
  // An entry that is given twice, as a choice and its fallback, takes one place.
  const entries = (list: string) =>
    childrenNamed(child(root, list)).map((each) =>
      localName(each) === 'AlternateContent' ? (childrenNamed(child(each, 'Fallback'))[0] ?? each) : each,
    );
  const partOf = (xf: Element | undefined, list: string, id: string) => entries(list)[Number(attributeOf(xf, id))];
  const formats = new Map<number, string>();
  const derived = new Map<string, number>();

  function listNamed(name: string): Element {
    const earlier = new RegExp(`^(?:${lists.slice(0, lists.indexOf(name)).join('|')})$`);
    const list = child(root, name) ?? addChild(root, name, {}, earlier);
    const prefixed = (defaults[name] ?? '').replace(/<(\/?)/g, `<$1${list.name.replace(name, '')}`);
    if (childrenNamed(list).length > 0) return list;
    for (const each of childrenNamed(parseXml(`<list>${prefixed}</list>`))) insert(list, list.children.length, each);
    return list;
  }

  function indexIn(name: string, entry: Element): number {
    const xml = toXml(entry);
    const known = entries(name).findIndex((each) => toXml(each) === xml);
    if (known >= 0) return known;
    const list = listNamed(name);
    insert(list, list.children.length, entry);
    setAttribute(list, 'count', entries(name).length);
    return entries(name).length - 1;
  }

  function formatId(code: string): number {
    const own = children(child(root, 'numFmts'), 'numFmt').map((each) => ({
      id: Number(attributeOf(each, 'numFmtId')),
      code: attributeOf(each, 'formatCode'),
    }));
    const builtin = Array.from({ length: 82 }, (_, id) => ({ id, code: builtinFormat(id) }));
    const known = [...own, ...builtin.filter(({ id }) => !own.some((each) => each.id === id))];
    const found = known.find((each) => each.code === code);
    if (found) return found.id;
    const id = Math.max(163, ...own.map((each) => each.id)) + 1;
    addChild(listNamed('numFmts'), 'numFmt', { numFmtId: id, formatCode: code });
    setAttribute(listNamed('numFmts'), 'count', own.length + 1);
    return id;
  }

  function makeStyle(style: number, { format, isBold, isRuled, align }: Look): number {
    if (!path) {
      path = changes.freePath('xl/styles.xml');
      changes.write(path, blank, stylesType);
      changes.relate(file.main, 'styles', path);
      root = changes.edit(path);
    }
    for (const name of Object.keys(defaults)) listNamed(name);
    const original = entries('cellXfs')[style] ?? entries('cellXfs')[0];
    if (!original) return style;
    const xf = copyOf(original);
    const apply = (what: string, id: string, value: number) => {
      if (Number(attributeOf(xf, id)) === value) return;
      setAttribute(xf, id, value);
      setAttribute(xf, `apply${what}`, 1);
    };
    if (format !== undefined) apply('NumberFormat', 'numFmtId', formatId(format));
    const [font, border] = [partOf(xf, 'fonts', 'fontId'), partOf(xf, 'borders', 'borderId')];
    if (isBold && font && (!child(font, 'b') || /0|false/.test(attributeOf(child(font, 'b'), 'val')))) {
      const bold = copyOf(font);
      for (const each of children(bold, 'b')) replace(each);
      addChild(bold, 'b', {}, /^$/);
      apply('Font', 'fontId', indexIn('fonts', bold));
    }
    if (isRuled && border && /^(?:none)?$/.test(attributeOf(child(border, 'top'), 'style'))) {
      const ruled = copyOf(border);
      for (const each of children(ruled, 'top')) replace(each);
      addChild(addChild(ruled, 'top', { style: 'thin' }, /^(?:left|right|start|end)$/), 'color', { auto: 1 });
      apply('Border', 'borderId', indexIn('borders', ruled));
    }
    if (align !== undefined && attributeOf(child(xf, 'alignment'), 'horizontal') !== (align ?? '')) {
      setAttribute(child(xf, 'alignment') ?? addChild(xf, 'alignment', {}, /^$/), 'horizontal', align);
      setAttribute(xf, 'applyAlignment', 1);
    }
    return toXml(xf) === toXml(original) ? style : indexIn('cellXfs', xf);
  }

  return {
    formatOf(style) {
      if (!formats.has(style)) {
        const id = attributeOf(entries('cellXfs')[style], 'numFmtId');
        const own = descendants(child(root, 'numFmts'), 'numFmt').find((each) => attributeOf(each, 'numFmtId') === id);
        formats.set(style, own ? attributeOf(own, 'formatCode') : builtinFormat(Number(id)));
      }
      return formats.get(style) ?? 'General';
    },
    isWrapped: (style) => hasFlag(child(entries('cellXfs')[style], 'alignment'), 'wrapText'),
    alignmentOf: (style) => attributeOf(child(entries('cellXfs')[style], 'alignment'), 'horizontal'),
    fontSizeOf: (style) =>
      Number(attributeOf(child(partOf(entries('cellXfs')[style], 'fonts', 'fontId'), 'sz'), 'val')) || 11,
    isLocked: (style) => !/0|false/.test(attributeOf(child(entries('cellXfs')[style], 'protection'), 'locked')),
    derive(style, look) {
      const key = `${style} ${JSON.stringify(look)}`;
      const made = derived.get(key) ?? makeStyle(style, look);
      derived.set(key, made);
      return made;
    },
    xml: () => toXml(root),
  };
}
