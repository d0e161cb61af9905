import { anyOf, commandStart, makes, makesZh, paper, paperZh } from './instruction';
import { asksEdit } from './read-file-work';

const later = '\\b(?:then|after that|afterwards|next|finally|once (?:it is|that is|done)[^,.]{0,12}),? ';
const laterZh = '(?:然后|之后|随后|接着|最后(?!一)|[完好成]后|再)[，,]?再?';
const changesAfter = anyOf(
  `(?:${later}|\\n)(?:(?:re)?open|replace|change|edit|modify|update|rename|delete|remove|append|(?:add|insert) [^,.]{1,60} (?:to|in|into|at the end of) (?:it|that|the (?:same )?(?:file|document)|\\S{1,60}\\.[a-z]{2,4}))\\b(?! it (?:to|into) (?:an? )?(?:pdf|word)| (?:management|control|log|history|questions|issues))`,
  `${laterZh}(?:[把将][^，。]{1,40}(?:改[成为](?! ?(?:pdf|word|ppt))|替换|换成|删)|打开|修改|编辑|替换|删[除掉]|追加|[在往向][^，。]{1,20}(?:追加|添加|插入|加[上入一]))`,
);
const makesFile = anyOf(
  `${commandStart}${makes} (?:me )?(?:an? |\\S{1,60}\\.[a-z]{2,4}\\b)`,
  `${makesZh}(?:一?[份个篇封张]| ?[^，。]{1,30}\\.[a-z]{2,4}\\b)`,
);

/** Whether a file is to be made and then changed. In an edit, the change is to the attached file. */
export function makesThenChanges(instruction: string, isEdit: boolean): boolean {
  const made = instruction.search(makesFile);
  return !isEdit && made >= 0 && changesAfter.test(instruction.slice(made));
}

const makesNewPaper = anyOf(
  `${commandStart}(?:${makes}|give me) (?:me )?an? (?!(?:pdf|word|copy)(?: file| doc\\w*| copy| version|$|[,.]| of))(?:[\\w-]+ ){0,3}(?:${paper}|(?:summary|note)(?= (?:of (?:the|what|your) change|to \\w+ about)))\\b`,
  `(?:^|[，。；,并再]|然后|另外|同时)${makesZh}一?[份封个篇](?! ?(?:pdf|word) ?(?:文[件档]|版|$|[，。]))[^，。]{0,20}(?:${paperZh}|说明)(?![行列页])`,
);
const changesOriginal = anyOf(
  `${commandStart}(?:update|edit|fix|correct|sort|(?:add|append) [^,.]{1,40} to) (?:the|this|my) (?:original|attached|(?:spread)?sheet|workbook)\\b`,
  '(?:修改|更新)(?:原表|附件|原文件)|在原(?:表|文件)[^，。]{0,10}[加改删]',
);

/** Whether the attached file is to be changed, and a new document made as well. */
export function editsAndWrites(instruction: string, isSheet: boolean): boolean {
  const made = instruction.search(makesNewPaper);
  return made >= 0 && (asksEdit(instruction.slice(0, made), isSheet) || changesOriginal.test(instruction));
}
