import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import type { TaskRequest } from '@/lib/core/task';
import { anyPhrase, fold } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';
import { lineTag } from '@/lib/tools/batch/tagged-line';
import { affirmed, clausesOf } from './main-object';
import { wordingOf } from './wording';

const paper =
  'letter|contract|certificate|invoice|document|file|payslip|offer|notice|invitation|statement|agreement|card|receipt';
const person = 'row|person|employee|student|customer|client|candidate|member|guest|participant|name|order|pupil|hire';
const make = '(?:生成|写|做|开具?|制作|起草|打印|出具)';
const perRow = new RegExp(
  [
    `^[^,.]*\\b(?:${paper})s? (?:(?:for|to) (?:each|every)|per) (?:\\w+ )?(?:${person})\\b`,
    `^for (?:each|every) (?:${person})\\b[^.]*\\b(?:an?|one) (?:[\\w-]+ ){0,3}(?:${paper})\\b`,
    `^[^写]*[为给][^，。]{0,20}每[一个位名行人][^，。]{0,8}${make}[^，。]{0,2}[份封张段]`,
    '^[^写]*每(?:人|行|位\\S{0,3}|个\\S{0,4})各?一[份封张]',
    `(?:\\bfor|\\b(?:${paper}|note|e-?mail|write) to|[为给]) ?\\{[^{}]+\\}`,
  ].join('|'),
  'i',
);
// With no sheet, these may be what a document is about: a guide to mail merge, say.
const perRowOfSheet = new RegExp(
  [
    lineTag.source,
    `\\bmail[- ]?merge\\b|(?:批量|逐[人行个一份]|分别给)[^，。]{0,6}${make}|邮件合并`,
    `^[^,.]*\\b(?:${paper})s (?:for|to) (?:all|every|the)`,
    `^[^写]*[为给][^，。]{0,20}每一?[位名行人][^，。]{0,8}${make}`,
  ].join('|'),
  'i',
);

/** Whether the request is for one document a row, in its own words. */
export function asksPerRow(wording: string, hasSheet: boolean): boolean {
  return perRow.test(wording) || (hasSheet && perRowOfSheet.test(wording));
}

/** As far as the names of its files can tell: by its field, by a template with a sheet, or in its own words. */
export function isBatch(
  { intent, message }: Pick<TaskRequest, 'intent' | 'message'>,
  filenames: readonly string[],
): boolean {
  if (intent) return intent === 'fill';
  const has = (extensions: readonly string[]): boolean =>
    filenames.some((name) => extensions.includes(extensionOf(name)));
  const hasSheet = has(sheetExtensions);
  return (hasSheet && has(templateExtensions)) || asksPerRow(wordingOf(message, filenames), hasSheet);
}

const personal =
  /\b(?:personali[sz]ed|tailored|individuali[sz]ed|(?:unique|different) (?:for|to) each|each (?:one )?(?:unique|different)|in (?:different|fresh) words)\b|个性化|因人而异|各不相同|每(?:人|份|个人?)的?(?:内容)?都?(?:不同|不一样)|量身|针对性/i;
// Only what is asked for counts: a letter about a pension plan is one wording, and advice based on marks is not.
const remarks = /(?:评语|点评)$/;
const opinion =
  /(?:建议|反馈|评价|寄语|推荐信)$|\b(?:feedback|advice|comments?|review|appraisal|assessment|recommendation|reference)(?: letters?)? (?:for|to|on|based)\b/i;
const account = /(?:总结|分析|计划|简介)$|\b(?:summary|plan|bio) (?:for|of|based)\b/i;
const fromData = /\b(?:based on|according to|on|reflecting) (?:their|his|her|each)\b|根据|结合|针对|依据/i;
const fromOwnData = /\bbased on (?:their|his|her|each)\b|(?:根据|结合|针对|依据)(?:其|他|她|各自|每个?人)/i;

/** Only plain words decide this, never a model: it is the choice of whether rows' values leave the machine. */
export function asksFreshWriting(wording: string, columns: readonly string[]): boolean {
  const wanted = affirmed(wording);
  // A column headed 评语 holds remarks that are already written.
  const asked = clausesOf(wanted.replace(lineTag, 'X').replace(anyPhrase(columns), 'X')).filter((clause) =>
    new RegExp(`${make}|^[^\\p{Script=Han}]*$`, 'u').test(clause),
  );
  const asks = (genre: RegExp): boolean => asked.some((clause) => genre.test(clause));
  return (
    personal.test(wanted) ||
    asks(remarks) ||
    (asks(opinion) && fromData.test(wanted)) ||
    (asks(account) && fromOwnData.test(wanted))
  );
}

/** The column in "one invoice per order number", or in "for each order". */
export function readGroupColumn(wording: string, { columns }: Table): string | undefined {
  const text = fold(wording);
  const isNamed = (name: string): boolean =>
    name !== '' &&
    ['per', 'each', 'every', 'by', '每', '每个', '每张', '按'].some((word) => text.includes(word + name));
  const keyOf = (column: string): string => /^(.+?)(?:number|no\.?|id|#|编号|号码?)$/.exec(fold(column))?.[1] ?? '';
  const longestFirst = columns.toSorted((a, b) => b.length - a.length);
  return longestFirst.find((column) => isNamed(fold(column))) ?? longestFirst.find((column) => isNamed(keyOf(column)));
}
