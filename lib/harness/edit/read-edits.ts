import type { DocumentEdit } from '@/lib/core/document-edit';
import type { SheetEdit } from '@/lib/core/sheet-edit';
import { beyondConversion, namesConversion } from '../request/read-conversion';

const isOnlyConversion = (clause: string): boolean =>
  beyondConversion(clause, { logo: false, lender: false }).length === 0;

const quoted = `(?:"([^"]+)"|“([^”]+)”|「([^」]+)」|'([^']+)')`;
const please = '^(?:please |请|帮我)*';
const rule = (pattern: string): RegExp => new RegExp(`${please}(?:${pattern})$`, 'i');

const replaces = rule(
  `(?:replace|change) (?:all |every )?${quoted} (?:with|to|by) ${quoted}(?: everywhere| throughout)?|` +
    `[把将]?(?:[文表]中)?(?:所有)?的?${quoted}(?:全部|都)?(?:改[成为]|替?换[成为])${quoted}`,
);
const deletesSlides = rule(
  '(?:delete|remove) slides? (\\d+(?:(?:, |,? and )\\d+)*)|删[除掉]第 ?(\\d+(?: ?[页张]?[、和]第? ?\\d+)*) ?[页张](?:幻灯片)?',
);
const [upper, lower] = [
  'high(?:est)?|large(?:st)?|big(?:gest)?|newest|latest',
  'low(?:est)?|small(?:est)?|oldest|earliest',
];
const end = `(?:${upper}|${lower})`;
const direction = `(?:in |from )?((?:a|de)scending|${end} (?:first|to ${end})|a(?: to |-)z|z(?: to |-)a)(?: order)?`;
const descends = new RegExp(`^(?:desc|${upper}|z|降|从[高大])`, 'i');
const sorts = rule(
  `sort (?:it |the rows |rows )?by (.+?),?(?: ${direction})?|按照?(.+?)(升序|降序|从[高大低小]到[高大低小])?排[序列]`,
);
const splits = rule(
  'split (?:it |the rows )?by (.+?)(?: into (?:separate )?(sheets|files))?|按照?(.+?)拆分?(?:[成为到](?:多个|不同的?)?(工作表|文件))?',
);
const totals = rule('add (?:a )?totals?(?: row)?|(?:加|添加|增加)上?(?:一[行个])?[合总]计行?');
const deletesColumn = rule('(?:delete|remove) (?:the )?(?:column (.+)|(.+) column)|删[除掉](.+?)这?一?列');
const tab = '(?:(?:work)?sheet|tab)';
const tabZh = '(?:工作表|标签页|页签)';
const renames = rule(
  `rename (?:the )?(?:${tab} (?:named |called )?("[^"]+"|“[^”]+”|.+?)|(.+?) ${tab}) (?:to|as) (.+)|` +
    `[把将]?(?:${tabZh}(.+?)|(.+?)${tabZh})(?:(?:改名|重命名|更名)|的?名[字称]修?改)[为成](.+)`,
);
const inMarks = new RegExp(`^${quoted}$`);
/** Without quotation marks, only what cannot be a description or run on into another clause: one word, or a title. */
const plainName =
  /^(?!.*(?:[并再的和且后]|今天|日期))(?:[\p{L}\p{N}_.-]+|[\p{Lu}\p{N}][\p{L}\p{N}_.-]*(?: [\p{Lu}\p{N}&][\p{L}\p{N}_.-]*)+)$/u;

const groups = (pattern: RegExp, clause: string): string[] => pattern.exec(clause)?.slice(1).filter(Boolean) ?? [];
const bare = (name: string): string => name.replace(/^\s*["“「']|["”」']\s*$/g, '').trim();

const sheetName = (text = ''): string | undefined =>
  groups(inMarks, text.trim())[0] ?? plainName.exec(text.trim())?.[0];

function documentEdits(clause: string): DocumentEdit[] | null {
  const [find, replacement] = groups(replaces, clause);
  if (find && replacement) return [{ op: 'replace', find, with: replacement }];
  const slides = groups(deletesSlides, clause)[0]?.match(/\d+/g);
  return slides ? [...new Set(slides)].map((at) => ({ op: 'delete', what: 'slide', at: Number(at) })) : null;
}

/** The oldest has the lowest date, but the highest age. */
function isDescending(column: string, order: string): boolean {
  return /\bage\b|年龄/i.test(column) && /^(?:old|new)est/i.test(order) ? /^old/i.test(order) : descends.test(order);
}

function sheetEdit(clause: string): SheetEdit | null {
  const [find, replacement] = groups(replaces, clause);
  if (find && replacement) return { op: 'replace', find, with: replacement };
  const [sheet, name] = groups(renames, clause).map(sheetName);
  if (sheet && name) return { op: 'rename_sheet', sheet, name };
  const [key, order = ''] = groups(sorts, clause);
  if (key) return { op: 'sort_rows', by: [{ column: bare(key), descending: isDescending(key, order) }] };
  const [by, into = ''] = groups(splits, clause);
  if (by) return { op: 'split', by: bare(by), into: /files|文件/i.test(into) ? 'files' : 'sheets' };
  const [column] = groups(deletesColumn, clause);
  if (column) return { op: 'delete_columns', columns: [bare(column)] };
  return totals.test(clause) ? { op: 'add_total', function: 'sum' } : null;
}

/** The new version's name is the recipe's to give. */
const savesAs =
  /(?:(?:[,.]|,? and|, then) save(?: it| the result)? as |[，。]?(?:然后|并)?(?:保存|另存)[为成] ?)[^\s/\\]+\.(?:docx|pptx|xlsx)[.。]?\s*$/i;

/** Splits between clauses, and never inside quotation marks. */
const between = new RegExp(
  `("[^"]*"|“[^”]*”|「[^」]*」)|(?:[,;] (?!${direction}|(?:and )?\\d)|[，；。\\n]|\\. )\\s*(?:and then |and |then |然后|并且?|再)?| and (?:then )?(?=sort|add|split|delete|remove|replace|rename|change|convert|export)`,
  'gi',
);

/** "Sort by A, then by B" is one sort with two keys, and files that are split off should show the other edits. */
function inOrder(edits: readonly SheetEdit[]): SheetEdit[] {
  const by = edits.flatMap((edit) => (edit.op === 'sort_rows' ? edit.by : []));
  const first = edits.find(({ op }) => op === 'sort_rows');
  const sorted = edits.flatMap((edit): SheetEdit[] =>
    edit === first ? [{ op: 'sort_rows', by }] : edit.op === 'sort_rows' ? [] : [edit],
  );
  return sorted.toSorted((a, b) => Number(a.op === 'split') - Number(b.op === 'split'));
}

function all<Edit>(edits: (Edit | null)[]): Edit[] | null {
  return edits.length > 0 && edits.every((edit) => edit !== null) ? edits : null;
}

/** The edits of a request so plain that it needs no model. Null unless every clause is such an edit. */
export function readEdits(wording: string, isSheet: boolean): (DocumentEdit | SheetEdit)[] | null {
  const clauses = wording
    .replace(savesAs, '')
    .replace(/(?: (?:in|of|from))?\s*[.。!！]?\s*$/i, '')
    .replace(/^In\s*,\s*|^在?\s*[中里]，?/i, '')
    .replace(between, (_, inQuotes?: string) => inQuotes ?? '\0')
    .split('\0')
    .map((clause) => clause.trim().replace(/^(sort|split) +/i, '$1 '));
  const asked = clauses.filter((clause) => clause !== '' && !(namesConversion(clause) && isOnlyConversion(clause)));
  if (!isSheet) return all(asked.flatMap(documentEdits));
  const edits = all(asked.map(sheetEdit));
  return edits && inOrder(edits);
}
