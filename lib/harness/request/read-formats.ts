import { type OutputFormat, outputFormats } from '@/lib/core/formats';
import { clausesOf, mainObject } from './main-object';

const names: Record<OutputFormat, string> = {
  docx: '(?<!(?:\\d|hundred|thousand)[ -])word|docx',
  pdf: 'pdf',
  pptx: 'powerpoint|pptx?|slides?|deck|presentation|幻灯片|演示文稿',
  xlsx: 'excel|xlsx|spreadsheet|workbook|电子表格|工作簿',
  md: 'markdown|md',
  txt: 'plain text|txt|纯文本',
};
export const anyFormat = `(?<![a-z])(?:${Object.values(names).join('|')})(?![a-z])`;
const list = `${anyFormat}(?:(?:,? (?:and|or)(?: as)?| ?[和与及、]) ?(?:an? |一份)? ?${anyFormat})*`;
const kind = '(?: ?(?:file|format|version|doc|document|report|deck|sheet|表格?|格式|文件|文档|版|报告))?';

// A name counts only where it is what is asked for, so "tell Tom that the slides are ready" chooses nothing.
const asObject = new RegExp(
  `${list}${kind}$|^${list}(?! (?:skills|tips|guide|training)| ?的?(?:使用|教程|技巧|培训))`,
  'i',
);
const asOutput = new RegExp(
  [
    `(?:\\b(?:as|(?:export|save|output|deliver|it) (?:to|in)) (?:an? |both )?|\\bin (?=\\w+${kind}$))\\.?${list}${kind}`,
    `^(?:请|并|然后|最后)?(?:输出|导出|保存|存|生成|做|用|要|格式|[给发]我|来)[成为]?(?:一?[个份])? ?${list}${kind}`,
    `^(?:(?:make|create) )?(?:an? )?${list}${kind}(?: (?:please|pl[sz]|thanks|thx)|就[行好]|即可)?$`,
    `(?:\\b(?=(?:to|into) )(?<=^(?:please |and )?(?:convert|export|merge|combine)\\b.*)\\b(?:to|into) (?:an? |one )?|(?:转换?|另存)[成为](?:[中英]文)?)${list}`,
    '\\.(?:docx|pdf|pptx|xlsx|md|txt)\\b',
  ].join('|'),
  'gi',
);

export const formatsNamedIn = (text: string): OutputFormat[] =>
  outputFormats.filter((format) => new RegExp(`(?<![a-z])(?:${names[format]})(?![a-z])`, 'i').test(text));

/** What a file is to become: in "convert this Word file to PDF", only the last. */
export function readTargets(wording: string): OutputFormat[] {
  const target = new RegExp(
    `(?:\\b(?:to|into|as) (?:an? |one |a single |both )?|[转换成为出存] ?(?:一[个份])?)\\.?${list}`,
    'gi',
  );
  return formatsNamedIn(wording.match(target)?.join(', ') ?? wording);
}

/** The formats that a request asks for in so many words. */
export function readFormats(wording: string): OutputFormat[] {
  const affirmed = clausesOf(wording).map((clause) =>
    clause.replace(/(?:\b(?:not|no|never|instead of)\b|n['’]t\b|不要|不用|别).*/i, ''),
  );
  const mentions = [
    ...(asObject.exec(mainObject(wording)) ?? []),
    ...affirmed.flatMap((clause) => clause.match(asOutput) ?? []),
  ];
  return formatsNamedIn(mentions.join(', '));
}
