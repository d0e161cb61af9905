import type { Figure } from './find-figures';

const citesEvidence =
  /\b(?:surveys?|stud(?:y|ies)|research|statistics|according to (?!(?:the|this) (?:policy|schedule|plan))|last (?:year|quarter|month|week))\b|调查(?:显示|表明)|研究(?:显示|表明|发现)|据统计|数据(?:显示|表明)|去年|上年|同比|环比/i;
const reportsPast =
  /\b(?:was|were|rose|grew|fell|dropped|reached|totall?ed|(?<!be )(?:increased|decreased|improved|reduced|achieved|saved)|currently|employs|ago|founded|(?:we|company|firm) (?:has|have|had|serves?|operates?)|our \w+ (?:is|has|serves|operates))\b|(?:增长|下降|提升|提高|减少|降低|达到|节省|完成)了|目前|当前|现有|已有|截至|成立|拥有/i;
/** What a thing is worth is a fact, in whatever clause it stands. */
const namesWorth = /(?:\b(?:value of|valued at|worth)|价值|估值)[约为]? ?$/i;
/** What the parties pay each other is not for a draft to propose. */
const namesDeal =
  /\b(?:(?:sub)?contract|agreement|lease|quotation|invoice|offer letter|apology)\b|合同|协议|报价单|道歉信|催款/i;
const obliges = /\b(?:must|shall)\b|应当|须|不得/i;
const aims = /\b(?:(?:an?|to) target|aim(?:s|ing)? (?:to|for|at))\b|力争|争取|目标(?:定|设|是)/i;
const recommends =
  /\b(?:should|propose|recommend|consider|(?:no|not) (?:more|less|later) than)\b|建议|可考虑|不超过|不少于|不低于|不高于/i;
const looksAhead = /(?:\b(?:next|coming|every) |未来|今后|接下来的?)$|应(?![收付用])/i;
const namesTerm =
  /\b(?:required?|entitled|eligible|up to|at least|exceed(?:s|ing)?|characters|or (?:more|longer|less)|minimum|maximum|limit(?:s|ed)?|cap(?:ped)?|targets?|goals?|propos\w+|budget\w*|allowances?|stipend|reimburs\w+|approv\w+|per (?:day|night|month|year|person)|(?:each|every) (?:month|year))\b|(?<![供相响对适反效])应(?![收付用聘届])|需(?!求)|至少|最多|上限|以上|以内|以下|超过|标准|目标|计划|拟|预算|补贴|津贴|报销|审批|每[人天日周月年次]/i;

export interface Wording {
  sentence: string;
  /** The heading or table header that the sentence stands under. */
  setting: string;
  /** The user gave data or text to write from, so a figure is far likelier a miscopied fact than a proposal. */
  hasMaterial: boolean;
  request: string;
}

/** Tells a term that the draft proposes ("give three days' notice") from a claim about the user's world ("absence fell 12%"). */
export function isProposed(
  { kind, value, index }: Figure,
  { sentence, setting, hasMaterial, request }: Wording,
): boolean {
  const proposes = (text: string): boolean => [obliges, aims, recommends].some((pattern) => pattern.test(text));
  if (citesEvidence.test(sentence) && !aims.test(sentence)) return false;
  if (namesWorth.test(sentence.slice(0, index))) return false;
  if (kind === 'money' && namesDeal.test(request) && !/policy|制度|办法/i.test(request)) return false;
  const past = reportsPast.test(sentence);
  if (hasMaterial) {
    const lead =
      sentence
        .slice(0, index)
        .split(/,(?!\d{3})|;| and | but /)
        .at(-1) ?? '';
    return proposes(lead) || (kind === 'time' && (proposes(sentence) || looksAhead.test(lead)));
  }
  if (kind === 'time') return !past || proposes(sentence) || /\bwithin $/.test(sentence.slice(0, index));
  if (past) return obliges.test(sentence) || aims.test(sentence);
  // "100% committed" is a manner of speaking.
  if (kind === 'percent' && value === 1) return true;
  return proposes(sentence) || namesTerm.test(`${sentence} ${setting}`) || (kind === 'number' && value <= 10);
}

/** A day that comes round every year is a term; any other date is one that only the user can know. */
export function recursYearly(sentence: string): boolean {
  return /\b(?:(?:each|every|following|calendar|financial|fiscal|leave|holiday|tax|academic) year|annual(?:ly)?)\b|每年|次年|当年|年度/i.test(
    sentence,
  );
}
