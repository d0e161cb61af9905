import { extensionOf, templateExtensions } from '@/lib/core/formats';
import type { TaskRequest } from '@/lib/core/task';
import { anyPhrase, fold } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';
import { wordingOf } from './wording';

const paper = 'letter|contract|certificate|invoice|document|file|payslip|offer|notice|invitation|statement|agreement';
const person = 'row|person|employee|student|customer|client|candidate|member|guest|participant|name';
const perRow = new RegExp(
  [
    `^[^,.]*\\b(?:${paper})s? (?:(?:for|to) (?:each|every)|per) (?:\\w+ )?(?:${person})\\b`,
    `^for (?:each|every) (?:${person})\\b[^.]*\\b(?:an?|one) (?:[\\w-]+ ){0,3}(?:${paper})\\b`,
    '^[^写]*[为给][^，。]{0,8}每[一个位名行人][^，。]{0,8}(?:生成|写|做|开具?|制作|起草)[^，。]{0,2}[份封张]',
    '^[^写]*每(?:人|行|位\\S{0,3}|个\\S{0,4})各?一[份封张]',
    `(?:\\bfor|\\b(?:${paper}|note|e-?mail|write) to|[为给]) ?\\{[^{}]+\\}`,
    '\\{[^{}]+\\}[^\\s，。]*\\.(?:docx|pptx|pdf)\\b',
  ].join('|'),
  'i',
);

/** Whether the request is for one document a row: by its field, by an attached template, or in its own words. */
export function isBatch(
  { intent, message }: Pick<TaskRequest, 'intent' | 'message'>,
  filenames: readonly string[],
): boolean {
  if (intent) return intent === 'fill';
  return (
    filenames.some((name) => templateExtensions.includes(extensionOf(name))) ||
    perRow.test(wordingOf(message, filenames))
  );
}

const personal =
  /\b(?:personali[sz]ed|tailored|individuali[sz]ed|(?:unique|different) (?:for|to) each|in (?:different|fresh) words)\b|个性化|因人而异|各不相同|量身|针对性|评语|点评/i;
// A payslip "based on their salary" is still one wording. Advice based on their marks is not.
const fromOwnData = /\b(?:based on|according to|on|about|reflecting) (?:their|his|her|each)\b|根据|结合|针对|依据/i;
const opinion =
  /\b(?:feedback|advice|comments?|review|appraisal|assessment|recommendation|reference|summary|plan|bio)\b|建议|反馈|评价|总结|分析|计划|寄语|推荐信|简介/i;

/** Only plain words decide this, never a model: it is the choice of whether rows' values leave the machine. */
export function asksFreshWriting(wording: string): boolean {
  const affirmed = wording.replace(/(?:\b(?:not|no|without|never)\b|n['’]t\b|不要|不用|无需|不必)[^，。,.;；]*/gi, '');
  return personal.test(affirmed) || (fromOwnData.test(affirmed) && opinion.test(affirmed));
}

/** The column in "one invoice per order number". */
export function readGroupColumn(wording: string, { columns }: Table): string | undefined {
  const text = fold(wording);
  return columns
    .toSorted((a, b) => b.length - a.length)
    .find((column) =>
      ['per', 'each', 'every', 'by', '每', '每个', '按'].some((word) => text.includes(word + fold(column))),
    );
}

/** The words with which a request seems to ask for some rows only, or null. */
export function readSelection(wording: string, { rows }: Table): string | null {
  if (wording === '') return null;
  const byWord =
    /\b(?:only (?:for|to|the|those|rows)|except|excluding|skip\w*|whose|who (?:are|have|has|is)|(?:first|last|top) \d+ (?:rows|people|\w+ees))\b|(?:只|仅)(?:为|给|限|对|生成|处理)|除了?[^，。]{1,12}[以之]?外|跳过|排除|前 ?\d+ ?[行名位人]|[大高低小少多]于[^，。]{1,10}的(?:员工|人|学生|客户|行)/i.exec(
      wording,
    );
  if (byWord) return byWord[0];
  // "研发部的每位员工" names a value that only some rows have.
  const subject = /[为给]([^，。{]*?)(?:生成|写|做|开|制作|起草)|\b(?:each|every|all)\b([^,.]*)/i
    .exec(wording)
    ?.slice(1)
    .join(' ');
  if (!subject) return null;
  for (const { cells } of rows) {
    for (const [column, { type, text }] of cells.entries()) {
      const isNamed = type === 'text' && text.length > 1 && subject.includes(text) && anyPhrase([text]).test(subject);
      if (isNamed && rows.some((row) => row.cells[column]?.text !== text)) return text;
    }
  }
  return null;
}
