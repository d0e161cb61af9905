import { clip } from '@/lib/core/text';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { type Book, eachCell, listSome, notify, placeOf, quoted, refuse, say } from '../book/book';
import { callsIn } from '../formulas/references';
import { sameName, spellsSheet } from '../formulas/sheet-names';
import { formulasOf } from '../formulas/walk-formulas';
import { nameHolders } from './name-holders';

/** They take a sheet's name as text, which no rename reaches. */
const readsText = /\b(?:INDIRECT|HYPERLINK|SHEET|EVALUATE)\(/i;

function textReaders(book: Book): { label: string; text: string }[] {
  const inCells = book.sheets
    .flatMap(formulasOf)
    .filter(({ formula }) => readsText.test(formula.text))
    .map(({ sheet, row, column, formula }) => ({ label: placeOf(sheet, row, column), text: formula.text }));
  const others = nameHolders(book)
    .filter(({ text }) => readsText.test(text))
    .map(({ kind, text }) => ({
      label: kind === 'definedName' ? say(book, 'a defined name', '名称') : say(book, 'a rule', '规则'),
      text,
    }));
  return [...inCells, ...others];
}

/** Refuses a rename that is sure to turn an INDIRECT into `#REF!`. */
export function refuseIndirect(book: Book, name: string): void {
  for (const { label, text } of textReaders(book)) {
    const starts = callsIn(tokenize(text)).flatMap((call) =>
      call.name === 'INDIRECT' ? (call.args[0]?.[0] ?? []) : [],
    );
    if (!starts.some((token) => token.type === 'string' && spellsSheet(token.value, name))) continue;
    refuse(
      book,
      `${label} (=${clip(text, 80)}) names the sheet in the text of INDIRECT, which cannot follow. Make it a plain reference first`,
      `${label}（=${clip(text, 80)}）在 INDIRECT 的文本中写有该工作表的名称，无法同步修改。请先改为普通引用`,
    );
  }
}

/** Whether a formula has the name in a text, or puts a sheet's name together from pieces. */
function maySpell(text: string, name: string, isInCell: boolean): boolean {
  const tokens = tokenize(text);
  const texts = tokens.flatMap((token) => (token.type === 'string' ? [token.value] : []));
  const endsName = (each: string, at: number) => /^'?!/.test(each) || (at > 0 && /^[^']*'?!/.test(each));
  if (texts.some((each, at) => sameName(each, name) || spellsSheet(each, name) || endsName(each, at))) return true;
  return callsIn(tokens).some(({ name: called, args }) => {
    if (called === 'ADDRESS') return args.length > 4;
    const isBuilt = args[0]?.some(({ type }) => type !== 'string');
    return readsText.test(`${called}(`) && isBuilt && isInCell;
  });
}

/** Tells of what may still look for a sheet under a name that it no longer has. */
export function flagOldName(book: Book, name: string): void {
  const old = quoted(book, name);
  const readers = textReaders(book);
  let isInCell = false;
  for (const sheet of readers.length > 0 ? book.sheets : []) {
    eachCell(sheet, ({ value }) => {
      isInCell ||= typeof value === 'string' && (sameName(value, name) || spellsSheet(value, name));
    });
  }
  const doubtful = readers.filter(({ text }) => maySpell(text, name, isInCell));
  if (doubtful[0]) {
    const [list, example] = [
      listSome(book, [...new Set(doubtful.map(({ label }) => label))]),
      clip(doubtful[0].text, 60),
    ];
    notify(
      book,
      'stale_sheet_name',
      `A sheet is named by text in ${list} (=${example}), and text does not follow a rename. Change it if it means ${old}.`,
      `${list}（=${example}）通过文本指定工作表，不会随改名而更新。如果指的是${old}，请手动修改。`,
    );
  }
  const { file } = book;
  if (file.entries.some((part) => /vbaProject|macrosheet|activeX/i.test(part.name + file.contentType(part.name)))) {
    notify(
      book,
      'stale_macros',
      `The workbook has macros or ActiveX controls, whose code was not changed. Any that name the sheet ${old} will fail.`,
      `工作簿含有宏或 ActiveX 控件，其代码未作修改。其中用到工作表${old}的部分会出错。`,
    );
  }
}
