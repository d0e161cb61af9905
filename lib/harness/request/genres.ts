import { mainObject } from './main-object';

const shortGenres =
  /\b(?:e-?mail|letter|memo|note|notice|announcement|invitation|reply|message|poem)$|(?:邮件|email|通知|公告|信|函|假条|便条|备忘录|启事|诗)$/i;
const formalGenres =
  /\b(?:policy|proposal|plan|contract|release|newsletter|minutes)$|(?:办法|制度|方案|计划|合同|纪要)$/i;
const freeGenres = /\b(?:speech|essay|article|guide)$|(?:稿|文章|指南)$/i;

/** A letter, an email or a notice: one short piece, with no outline. */
export function isShortPiece(wording: string): boolean {
  return shortGenres.test(mainObject(wording));
}

/** A kind of document that is always about the user's own affairs. */
export function isOfficePaper(wording: string): boolean {
  return isShortPiece(wording) || formalGenres.test(mainObject(wording));
}

/** Whether the request names a kind of document other than a report. */
export function asksForWriting(wording: string): boolean {
  return isOfficePaper(wording) || freeGenres.test(mainObject(wording));
}

export function asksForReport(wording: string): boolean {
  return /report|analy[sz]|summar|overview|insight|breakdown|review|trend|chart|报告|报表|分析|汇总|总结|统计|汇报|概况|趋势|图表|[日周月季年]报/i.test(
    wording,
  );
}

export function asksQuestion(wording: string): boolean {
  const polite = /\b(?:can|could|would|will) you\b|能不能|能否|可以帮/i.test(wording);
  const questionWord =
    /(?:^|[.:;,] |\b(?:and|me|out|show|explain|see) )(?:which|what|who|when|why|how|whether)\b|哪|多少|为什么|为何|是否|什么|谁|如何|怎么/i;
  return questionWord.test(wording) || (/[?？]/.test(wording) && !polite);
}
