import { joinList, type Language, type Phrase } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { fold } from '@/lib/core/text';
import { readPackageText } from '@/lib/documents/read/read-package-text';
import type { Template } from '@/lib/documents/template/template';
import { decide, leaveOpen, problemIn } from '@/lib/quality/check';
import type { Table } from '@/lib/tables/table';
import type { Batch, TemplateFile } from '@/lib/tools/batch/batch';
import { nameColumn } from '@/lib/tools/batch/name-column';
import { checkDoubts } from '../analysis/check-source';
import type { BatchInput } from '../brief';
import { readGroupColumn } from '../request/read-batch';
import { readChange, readSelection } from '../request/read-unmet';
import type { Mapping } from './ask-mapping';
import { doubtValues } from './doubt-values';
import { matchColumn } from './match-columns';
import type { BatchOrder } from './read-batch-order';

const standsIn = /^(?:同上|〃|待定|待确认|待补充?|ditto|same as above|tb[dca]|\?+|？+)$/i;

/** A heading that stands twice, as over two lists side by side, and cells that only stand in for a value. */
function doubtsOfColumn({ columns, rows }: Table, column: number): Phrase[] {
  const heading = columns[column];
  const row = rows.find(
    ({ cells, hidden }) => !hidden && cells[column]?.type === 'text' && standsIn.test(cells[column].text),
  );
  const text = row?.cells[column]?.text;
  const twice = {
    en: `The heading "${heading}" stands twice, and only the first was used. Put one list under one header, or rename a column.`,
    zh: `表头“${heading}”出现了两次，只用了第一处。请把名单合成一份，或给其中一列改名。`,
  };
  const standIn = {
    en: `Column "${heading}" has "${text}" in row ${row?.number}, which was copied as it stands.`,
    zh: `“${heading}”列第 ${row?.number} 行是“${text}”，已原样写入文件。`,
  };
  return [...(columns.includes(`${heading} (2)`) ? [twice] : []), ...(row ? [standIn] : [])];
}

/** How a value is read matters only where a format rewrites it: a cell's displayed text is copied as it stands. */
export function checkSheet(slots: BatchOrder['slots'], template: Template | undefined, batch: Batch): Check {
  const { table, columnOf, language } = batch;
  const columnsOf = (some: BatchOrder['slots']): number[] => [
    ...new Set(some.flatMap(({ field }) => columnOf.get(field) ?? [])),
  ];
  const formatted = columnsOf(slots.filter(({ formats }) => formats.length > 0)).map((column) => table.columns[column]);
  const read = table.doubts.filter(({ column }) => column === null || formatted.includes(column));
  const used = columnsOf(slots).flatMap((column) => doubtsOfColumn(table, column));
  const placed = template ? doubtValues(template, batch) : [];
  return checkDoubts(
    [...read.map(({ message }) => message), ...used.map((doubt) => doubt[language]), ...placed],
    language,
  );
}

/** One brace on the left, and one or two on the right. The group is the field, less a section's sign and any format. */
const shortTag = /(?<![{｛])[{｛][#^/]?([^{}｛｝|｜\n]+)(?:[|｜][^{}｛｝\n]*)?[}｝]{1,2}/g;

/** Beside tags with two braces, `{salary}` and `{salary}}` are text, and would be sent as they are. */
function shortTags({ bytes, compiled }: TemplateFile, table: Table, language: Language): string[] {
  if (compiled.singleBraces) return [];
  const found = new Map([...readPackageText(bytes).matchAll(shortTag)].map(([tag, field = '']) => [tag, field]));
  const tags = [...found].flatMap(([tag, field]) => (matchColumn(field, table) >= 0 ? tag : []));
  if (tags.length === 0) return [];
  const mended = tags.map((tag) => `{{${tag.replace(/[{}｛｝]/g, '')}}}`);
  const [written, meant] = [joinList(tags, language), joinList(mended, language)];
  const message = {
    en: `${written} stayed as text, since this template’s tags need two braces on each side. Write ${meant}.`,
    zh: `${written} 按普通文字保留，因为此模板的标签两侧须各用两个花括号。请改为 ${meant}。`,
  };
  return [message[language]];
}

export function checkTemplate({ template, table }: BatchInput, language: Language): Check[] {
  if (!template) return [];
  const expected = { en: 'Every tag in the template is filled.', zh: '模板中的标签均已填写。' };
  const fix = {
    en: 'Put the tag in ordinary text, with two braces on each side.',
    zh: '请把标签写在普通文字中，两侧各用两个花括号。',
  };
  const problems = [
    ...template.compiled.notices.filter(({ code }) => code === 'unfilled_tags').map(({ message }) => message),
    ...shortTags(template, table, language),
  ].map((found) => problemIn(language, { expected, found, where: null, fix }));
  const fail = { en: 'Tags are left', zh: '有标签未能填写' };
  return [decide({ id: 'template', dimension: 'structure', pass: expected, fail }, problems, language)];
}

/** Nothing can tell a model's wrong match from a right one but the user. */
export function checkMapping(guesses: Mapping, language: Language): Check[] {
  if (guesses.length === 0) return [];
  const pairs = joinList(
    guesses.map(({ field, column }) => `${field} ← ${column}`),
    language,
  );
  const detail = {
    en: `The model matched these fields to columns by their names: ${pairs}. Look at one file, then retry with --accept-mapping, or with --map to correct one.`,
    zh: `以下字段由模型根据列名匹配：${pairs}。请打开一个文件查看：无误则加上 --accept-mapping 重试，有误则用 --map 更正。`,
  };
  return [leaveOpen('mapping', 'accuracy', detail[language])];
}

function repeatedIn({ rows }: Table, column: number): string | undefined {
  const seen = new Set<string>();
  return rows
    .map(({ cells, hidden }) => (hidden ? '' : fold(cells[column]?.text ?? '')))
    .find((text) => text !== '' && seen.size === seen.add(text).size);
}

/** Rows that belong to one document were made one each, so that its lists and totals would be short. */
export function checkGrouping(
  { way, scope, slots, loops }: BatchOrder,
  wording: string,
  { table, columnOf, groupBy, language }: Batch,
): Check[] {
  if (groupBy !== null) return [];
  const gathers = loops.size > 0 || slots.some(({ formats }) => formats[0]?.type === 'sum');
  const outer = scope.slots.flatMap(({ field, formats }) =>
    formats[0]?.type === 'sum' ? [] : (columnOf.get(field) ?? []),
  );
  const said = table.columns.indexOf(readGroupColumn(wording, table) ?? '');
  const keys = way === 'own' ? (outer.length > 0 ? outer : [nameColumn(table)]) : [said];
  // One column with no repeat shows that each row is a document of its own.
  if ((way === 'own' ? !gathers : said < 0) || keys.some((column) => repeatedIn(table, column) === undefined))
    return [];
  const heading = table.columns[keys[0] ?? 0];
  const own = way === 'draft' ? { en: ' and a template of your own', zh: '，并使用自己的模板' } : { en: '', zh: '' };
  const detail = {
    en: `Several rows have the same "${heading}", yet each became a document of its own. To gather them, retry with --group-by "${heading}"${own.en}.`,
    zh: `有多行的“${heading}”相同，但每一行各生成了一份文件。如需合并，请加上 --group-by "${heading}" 重试${own.zh}。`,
  };
  return [leaveOpen('grouping', 'accuracy', detail[language])];
}

/** What the request seems to ask that a batch does not do. */
export function checkRequest({ way }: BatchOrder, wording: string, { table, language }: Batch): Check[] {
  const [selection, change] = [readSelection(wording, table), way === 'own' ? readChange(wording) : null];
  const all = {
    en: `The request says “${selection}”, but a document was made for every row. To leave rows out, hide or filter them in the sheet.`,
    zh: `请求中提到“${selection}”，但每一行都生成了文件。如需排除某些行，请在表格中隐藏或筛选。`,
  };
  const unchanged = {
    en: `The request says “${change}”, but the template was only filled, as it stands.`,
    zh: `请求中提到“${change}”，但只是按原样填写了模板。`,
  };
  return [
    ...(selection === null ? [] : [leaveOpen('selection', 'relevance', all[language])]),
    ...(change === null ? [] : [leaveOpen('changes', 'relevance', unchanged[language])]),
  ];
}
