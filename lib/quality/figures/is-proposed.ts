import type { Figure } from './find-figures';

const citesEvidence =
  /\b(?:surveys?|stud(?:y|ies)|research|statistics|according to (?!(?:the|this) (?:policy|schedule|plan))|last (?:year|quarter|month|week))\b|调查(?:显示|表明)|研究(?:显示|表明|发现)|据统计|数据(?:显示|表明)|去年|上年|同比|环比/i;
const reportsPast =
  /\b(?:was|were|rose|grew|fell|dropped|reached|totall?ed|(?<!be )(?:increased|decreased|improved|reduced|achieved|saved)|currently|employs|(?:we|company) (?:has|have|had))\b|(?:增长|下降|提升|提高|减少|降低|达到|节省|完成)了|目前|现有|已有|截至/i;
const setsTerm =
  /\b(?:must|shall|should|required?|entitled|eligible|up to|at least|(?:no|not) (?:more|less|later) than|exceed(?:s|ing)?|minimum|maximum|limit(?:s|ed)?|cap(?:ped)?|targets?|aims?|goals?|propos\w+|recommend\w*|budget\w*|allowances?|stipend|reimburs\w+|approv\w+|per (?:day|night|month|year|person)|(?:each|every) (?:month|year))\b|应|须|不得|需|不超过|不少于|不低于|不高于|至少|最多|上限|以上|以内|以下|标准|目标|建议|力争|计划|拟|预算|补贴|津贴|报销|审批|每[人天日周月年次]/i;

/**
 * Tells a term that the draft proposes ("give three days' notice") from a claim about the user's world
 * ("absence fell 12%"). `setting` is the heading or table header that the sentence stands under.
 */
export function isProposed(figure: Pick<Figure, 'kind' | 'value'>, sentence: string, setting: string): boolean {
  if (citesEvidence.test(sentence) && !/目标|力争|target|aim|goal/i.test(sentence)) return false;
  const past = reportsPast.test(sentence);
  if (figure.kind === 'time') return !past || setsTerm.test(sentence);
  if (past) return /\b(?:must|shall)\b|应当|须|不得/i.test(sentence);
  return setsTerm.test(sentence) || setsTerm.test(setting) || (figure.kind === 'number' && figure.value <= 10);
}

/** A day that comes round every year is a term; any other date is one that only the user can know. */
export function recursYearly(sentence: string): boolean {
  return /\b(?:(?:each|every|following|calendar|financial|fiscal) year|annual(?:ly)?)\b|每年|次年|当年|年度/i.test(
    sentence,
  );
}
