import { unescape as unescapeUri } from 'node:querystring';
import { kindOf } from '../../../package/open-source';
import { attributeOf } from '../../../package/parse-xml';
import { childrenNamed, type Element, localName, nodesIn, setAttribute, textIn } from '../../../package/xml-tree';
import type { Book, Sheet } from '../book/book';
import { decodeText, encodeText } from '../book/cell-text';
import { child, descendants, linkAttribute, setText } from '../book/elements';
import { type Renamer, renameInFormula, renameInPlace } from '../formulas/sheet-names';
import { partsOfType } from './follow-charts';
import { linkNames } from './refuse-unfollowed';

/** A text outside the cells that may name a sheet. */
export interface Holder {
  /** The element or attribute that it is in. */
  kind: string;
  text: string;
  renamed: (text: string, rename: Renamer) => string;
  write: (text: string) => void;
}

const formulaElements = /^(?:f|formula[12]?|definedName|calculatedColumnFormula|totalsRowFormula)$/;
const holdingParts =
  /(?:\.chart(?:ex|shapes)?|\.drawing|\.table|controlproperties|pivotCacheDefinition|macrosheet|dialogsheet)\+xml$/i;
export const controlFormula = /(<(?:\w+:)?Fmla\w+>)([^<]+)/g;

const whole = (name: string, rename: Renamer) => rename(name);
/** A pivot chart names its table as `[Book.xlsx]Sheet!Table`, without quotation marks. */
const inPivotName = (text: string, rename: Renamer) => text.replace(/(?<=^|\])[^[\]]+(?=![^!]*$)/, rename);

function inAddress(address: string, rename: Renamer): string {
  const place = [address, unescapeUri(address)].find((each) => renameInPlace(each, rename) !== each);
  return place ? renameInPlace(place, rename).replace(/[% "]/g, encodeURIComponent) : address;
}

function inText(owner: Element, renamed: Holder['renamed']): Holder {
  return { kind: localName(owner), text: textIn(owner), renamed, write: (text) => setText(owner, text) };
}

function inAttribute(owner: Element, kind: string, renamed: Holder['renamed']): Holder {
  return { kind, text: attributeOf(owner, kind), renamed, write: (text) => setAttribute(owner, kind, text) };
}

function holdersOn(owner: Element): Holder[] {
  const name = localName(owner);
  if (formulaElements.test(name)) return childrenNamed(owner).length > 0 ? [] : [inText(owner, renameInFormula)];
  if (name === 'name' && owner.parent && localName(owner.parent) === 'pivotSource') return [inText(owner, inPivotName)];
  if (name === 'cfvo') return [inAttribute(owner, 'val', renameInFormula)];
  // With a relationship, these point into another file.
  if (name === 'hyperlink') return linkAttribute(owner) ? [] : [inAttribute(owner, 'location', renameInPlace)];
  if (/^(?:worksheetSource|rangeSet|dataRef)$/.test(name)) {
    return linkAttribute(owner)
      ? []
      : [inAttribute(owner, 'sheet', whole), inAttribute(owner, 'name', renameInFormula)];
  }
  if (!/fmla|link|FillRange/i.test(owner.attributes)) return [];
  return [...linkNames, 'fmlaGroup'].map((each) => inAttribute(owner, each, renameInFormula));
}

const holdersIn = (root: Element) =>
  [root, ...nodesIn(root)].flatMap((node) => (node.kind === 'element' ? holdersOn(node) : []));

/** The links of shapes and pictures to places in the workbook. */
function inRelationships({ file, changes }: Book): Holder[] {
  return file.entries
    .filter(({ name }) => name.endsWith('.rels') && /Target=["']#/.test(file.text(name)))
    .flatMap(({ name }) => childrenNamed(changes.edit(name)))
    .filter((link) => attributeOf(link, 'Target').startsWith('#'))
    .map((link) => inAttribute(link, 'Target', inAddress));
}

/** The document's properties list the sheets, and after them the names, of which one may be spelt like a sheet. */
function inTitles({ file, changes }: Book): Holder[] {
  const link = file.relationships('').find((each) => /^extended-?properties$/i.test(kindOf(each)));
  if (!link || !file.has(link.target)) return [];
  const titles = descendants(child(changes.edit(link.target), 'TitlesOfParts'), 'lpstr');
  const texts = titles.map(textIn);
  return titles.map((title, at) => {
    const isFirst = texts.indexOf(textIn(title)) === at;
    return inText(title, (text, rename) =>
      isFirst && rename(text) !== text ? rename(text) : renameInPlace(text, rename),
    );
  });
}

/** The cells that form controls are tied to. These parts are often not XML, nor UTF-8. */
function inControls({ file, changes, shapes }: Book): Holder[] {
  const paths = file.entries.map(({ name }) => name).filter((name) => /vmlDrawing$/i.test(file.contentType(name)));
  return paths.flatMap((path) => {
    const read = () => shapes.get(path) ?? Buffer.from(file.bytes(path)).toString('latin1');
    return [...read().matchAll(controlFormula)].map(([, , raw = ''], at): Holder => {
      const write = (text: string) => {
        const bytes = Buffer.from(encodeText(text)).toString('latin1');
        let index = 0;
        const after = read().replace(controlFormula, (old, tag: string) => (index++ === at ? tag + bytes : old));
        shapes.set(path, after);
        changes.write(path, Buffer.from(after, 'latin1'));
      };
      return { kind: 'Fmla', text: decodeText(Buffer.from(raw, 'latin1').toString()), renamed: renameInFormula, write };
    });
  });
}

function onSheet(sheet: Sheet): Holder[] {
  return holdersIn(sheet.grid.root).map((holder) => ({
    ...holder,
    write(text) {
      holder.write(text);
      sheet.isChanged = true;
    },
  }));
}

export function nameHolders(book: Book): Holder[] {
  const added = book.sheets.flatMap(({ tables }) => tables.map((path) => book.changes.edit(path)));
  const parts = new Set([book.root, ...partsOfType(book, holdingParts), ...added]);
  return [
    ...book.sheets.flatMap(onSheet),
    ...[...parts].flatMap(holdersIn),
    ...inRelationships(book),
    ...inTitles(book),
    ...inControls(book),
  ].filter(({ text }) => text);
}
