import type { Requirement } from '@/lib/core/requirement';
import { isOfficePaper } from './genres';
import { anyOf, instructionOf } from './instruction';
import { affirmed } from './main-object';
import { countListed } from './read-figures';

const high = '(?:highest|largest|biggest|greatest|most(?: \\w+)?|newest|latest|longest|high|z)';
const low = '(?:lowest|smallest|least(?: \\w+)?|cheapest|earliest|shortest|low|a)';
const down = `desc(?:ending)?|decreasing|reverse alphabetical|${high}(?: first| at the top|(?: to |-)${low})|[从由][高大多新晚][到至][低小少旧早]|降序|倒序|[高大多]的(?:在|排)前`;
const up = `asc(?:ending)?|increasing|alphabetical(?:ly)?|chronological(?:ly)?|${low}(?: first| at the top|(?: to |-)${high})|oldest to newest|[从由][低小少旧早][到至][高大多新晚]|升序|正序|[低小少]的(?:在|排)前`;
const direction = `(?:${down}|${up})(?![a-z])`;
const column = `(?:the |their )?(?<column>[\\p{L}\\d][\\p{L}\\d_ -]{0,30}?)(?: column)?(?=[,.;:!?\\n]| ?\\(|$| (?:and|then|in|from|with|as|to|for|so|into|please|${direction})(?![a-z]))`;
const after = `(?:,? ?\\(?(?:in |from |with )?(?:the )?${direction})?`;

const forms = [
  `(?<!\\b(?:is|are|were|was) )\\b(?:sort(?:ed|ing)?|rank(?:ed|ing)?|(?<=\\b(?:table|list|rows)\\b.{0,60})ordered|arranged?|order (?:it|them|the \\w+))(?: (?!by )[\\p{L}-]+){0,4}? by ${column}${after}`,
  `\\bin ${direction} order (?:of|by) ${column}`,
  `\\b(?:alphabetically|chronologically) by ${column}`,
  `\\bfrom (?:the )?(?:${high}|${low}) (?<column>[\\p{L} -]{2,30}?) to (?:the )?(?:${high}|${low})\\b`,
  `\\b(?:highest|largest|biggest|newest|latest|lowest|smallest|earliest|oldest) (?<column>[\\p{L} -]{2,30}?) first\\b`,
  `\\bby ${column}, (?:worst|best) first`,
  `\\bin (?<column>time|date) order\\b`,
  `\\bby ${column},? \\(?(?:in |from )?${direction}`,
  `按照?(?<column>[^，。；,按\\n]{1,12}?)(?:[给对把将][^，。]{1,6}?)?的?(?:字母|拼音|首字母|先后|高低|大小)?(?:顺序)?(?:${direction}|(?:进行|来)?排[序列名](?:[，,（(]${direction})?)`,
].map((form) => new RegExp(form, 'iu'));

// A judgement is no column, so no table can be checked against it.
const notColumn = /^(?:X|importance|relevance|urgency|hand)$|重要|紧急|相关|逻辑|要求|[汇分][总组类]|^[从由]/i;
const namesTable = /\b(?:table|list|listing)\b|表|名单|清单|列出/i;
const descends = anyOf(`(?<![a-z])(?:${down})(?![a-z])`);
const ascends = anyOf(`(?<![a-z])(?:${up})(?![a-z])`, '字母|拼音|先后');

const sequences = [
  /\bin (?:this|the following|that exact) order[:,]? ([^.;:\n]+)/i,
  /(?:sections|slides|headings|parts|covering|cover):? ([^.;:\n]+?),? in (?:that|this) order/i,
  /按照?([^，。；按\n]+?)(?:的|这个|这样的)?(?:先后)?顺序/,
  /(?:顺序(?:依次)?[是为]|依次(?:是|为|写|讲|介绍)|按(?:以下|如下|这个)顺序写?|顺序[^，。：]{0,3}(?=：))[:：]?([^。；\n]+)/,
];

/** The sections that a request wants in a given order. */
export function readSectionOrder(wording: string): Requirement[] {
  return sequences.flatMap((form): Requirement[] => {
    const [quote = '', list = ''] = form.exec(wording) ?? [];
    const parts = list.includes('、')
      ? (list.split(/[，,]/)[0] ?? '').split('、')
      : list.split(/[,，] ?(?:and |then )?| then |→/);
    const sections = parts.map((part) => part.replace(/["“”]/g, '').trim());
    const isList = sections.length > 2 && sections.every((section) => section !== '' && section.length <= 40);
    return isList ? [{ kind: 'order', value: 'sections', descending: false, sections, quote }] : [];
  });
}

/** The column by which a request wants a table sorted: the first key only. */
export function readOrder(wording: string): Requirement[] {
  const instruction = affirmed(instructionOf(wording));
  // A policy that ranks candidates by score holds no table of them.
  if (isOfficePaper(instruction) && !namesTable.test(instruction) && countListed(wording) < 2) return [];
  const matches = forms.map((form) => form.exec(instruction)).filter((match) => match !== null);
  const [match] = matches.toSorted((a, b) => a.index - b.index);
  const value = match?.groups?.column?.split(/[、和]/)[0]?.trim();
  if (!match || !value || notColumn.test(value)) return [];
  const [quote] = match;
  const opensHigh = new RegExp(`^(?:from (?:the )?)?${high} `, 'i').test(quote);
  const rises =
    ascends.test(quote) ||
    /^(?:from|lowest|smallest|earliest|oldest) |^in \w+ order$|^按照?(?:时间|日期)顺序/i.test(quote);
  const descending = opensHigh || descends.test(quote) || (rises ? false : null);
  return [{ kind: 'order', value, descending, quote }];
}
