import { unescape as unescapeUri } from 'node:querystring';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf } from '../../package/parse-xml';
import type { Element, Node } from '../../package/xml-tree';
import { type Book, type Cell, cellAt, eachCell, listSome, quoted, type Sheet, sameValue, say } from './book/book';
import { sheetNames } from './book/list-objects';
import { controlFormula, nameHolders } from './follow/name-holders';
import { renameInFormula, renamer, sameName, splitSheets } from './formulas/sheet-names';
import { formulasOf } from './formulas/walk-formulas';

type Agrees = (before: string, after: string) => boolean;

/** Whether two texts differ only in the sheet's name. It reads both, apart from the code that rewrites them. */
function agreement(from: string, to: string): Agrees {
  const rename = renamer(from, to);
  const meaning = (formula: string, name: (sheet: string) => string) =>
    JSON.stringify(
      tokenize(formula)
        .map(splitSheets)
        .map(({ sheets, rest }) => [sheets.map(name), rest]),
    );
  const asFormulas: Agrees = (before, after) => meaning(before, rename) === meaning(after, (sheet) => sheet);
  const asPlaces: Agrees = (before, after) => {
    const [, start = '', sheet = '', end = ''] = /^(#|\[.*\]|)(.+)(![^!]*)$/s.exec(before) ?? [];
    return sameName(sheet, from) && [to, `'${to.replaceAll("'", "''")}'`].some((name) => after === start + name + end);
  };
  const agrees: Agrees = (before, after) => asFormulas(before, after) || asPlaces(before, after);
  return (before, after) =>
    before === after ||
    (sameName(before, from) && after === to) ||
    agrees(before, after) ||
    (before.startsWith('#') && [before, unescapeUri(before)].some((each) => agrees(each, unescapeUri(after))));
}

const attributeNames = ({ attributes }: Element) =>
  [...attributes.matchAll(/([^\s=]+)\s*=\s*(["']).*?\2/gs)].map(([, name = '']) => name);

function sameTree(before: Node, after: Node | undefined, agrees: Agrees): boolean {
  if (before.kind === 'text') return after?.kind === 'text' && agrees(before.text, after.text);
  if (before.kind !== 'element' || after?.kind !== 'element' || before.name !== after.name) return false;
  // A sheet's extent is worked out afresh whenever it is written.
  if (/(?:^|:)dimension$/.test(before.name)) return true;
  const names = before.attributes === after.attributes ? [] : [before, after].flatMap(attributeNames);
  const [old, now] = [before, after].map(({ children }) =>
    children.filter((each) => each.kind !== 'text' || each.text.trim()),
  );
  return (
    names.every((name) => agrees(attributeOf(before, name), attributeOf(after, name))) &&
    old?.length === now?.length &&
    (old ?? []).every((each, at) => sameTree(each, now?.[at], agrees))
  );
}

function sameSheet(before: Sheet, after: Sheet, agrees: Agrees): boolean {
  const sameCell = (old: Cell | undefined, now: Cell | undefined) =>
    old?.style === now?.style &&
    (old?.value === undefined || sameValue(old.value, now?.value)) &&
    agrees(old?.formula?.text ?? '', now?.formula?.text ?? '');
  let isSame = sameTree(before.grid.root, after.grid.root, agrees);
  for (const sheet of [before, after]) {
    eachCell(sheet, (_, row, column) => {
      isSame &&= sameCell(cellAt(before, row, column), cellAt(after, row, column));
    });
  }
  return isSame;
}

/** Compares the workbook as it was saved before a rename and after it, part by part. */
export function strayChanges(before: Book, after: Book, from: string, to: string): string[] {
  const agrees = agreement(from, to);
  const isKept = (path: string) => {
    if (!before.file.has(path) || !after.file.has(path)) return false;
    if (Buffer.compare(before.file.entry(path).packed, after.file.entry(path).packed) === 0) return true;
    const [old, now] = [before, after].map(({ sheets }) => sheets.find((each) => each.path === path));
    if (old && now) return sameSheet(old, now, agrees);
    if (!/vmlDrawing$/i.test(before.file.contentType(path)))
      return sameTree(before.file.xml(path), after.file.xml(path), agrees);
    const frame = ({ file }: Book) => Buffer.from(file.bytes(path)).toString('latin1').replace(controlFormula, '$1');
    return frame(before) === frame(after);
  };
  const paths = new Set([before, after].flatMap(({ file }) => file.entries.map(({ name }) => name)));
  const list = listSome(
    after,
    [...paths].filter((path) => !isKept(path)),
  );
  return list
    ? [say(after, `The rename changed more than the name in ${list}.`, `改名时，${list} 中名称以外的内容发生了变化。`)]
    : [];
}

/** The saved workbook must list these sheets, and nothing in it may use a name that is gone. */
export function renameFaults(saved: Book, names: readonly string[], old: string): string[] {
  const listed = sheetNames(saved);
  if (listed.join('/') !== names.join('/'))
    return [say(saved, 'The sheets do not have the names that they should.', '工作表的名称与预期不符。')];
  if (listed.some((name) => sameName(name, old))) return [];
  const rename = renamer(old, `${old}?`);
  const isLeft =
    saved.sheets.flatMap(formulasOf).some(({ formula }) => renameInFormula(formula.text, rename) !== formula.text) ||
    nameHolders(saved).some(({ kind, text, renamed }) => kind !== 'lpstr' && renamed(text, rename) !== text);
  const name = quoted(saved, old);
  return isLeft ? [say(saved, `A reference still names the sheet ${name}.`, `仍有引用指向工作表${name}。`)] : [];
}
