import { anyPhrase, keywordsOf } from '@/lib/core/text';
import { columnsIn, type Sheet } from '@/lib/tables/profile';

const shortGenres =
  /\b(?:write|draft|compose|prepare|make|create|need|want)(?: me| us| up)? (?:an?|the) (?:(?!on |of |about |for |from )[\w'-]+ ){0,3}?(?:e-?mail|letter|memo|note|notice|announcement|invitation|reply|message|poem)\b(?! (?:policy|guide|strategy|plan))|(?:邮件|通知|公告|[封谢歉荐请绍职]信|邀请函|假条|便条|备忘录|启事|短信|首诗)(?=$|[\s，。,.：:；！给告说提])/i;
const longGenres =
  /\b(?:write|draft|compose|prepare|make|create)(?: me| us| up)? (?:an?|the) (?:(?!on |of |about |for |from )[\w'-]+ ){0,3}?(?:policy|proposal|plan|speech|essay|article|contract|press release|newsletter)\b|(?:写|起草|拟|制定)[^，。]*(?:办法|制度|方案|计划|合同|发言稿|演讲稿|新闻稿|文章)(?=$|[\s，。,.：:；！])/i;

/** A letter, an email or a notice: one short piece, with no outline. */
export function isShortPiece(wording: string): boolean {
  return shortGenres.test(wording);
}

/** Whether the request names a kind of document other than a report. */
export function asksForWriting(wording: string): boolean {
  return isShortPiece(wording) || longGenres.test(wording);
}

export function asksQuestion(wording: string): boolean {
  const polite = /\b(?:can|could|would|will) you\b|能不能|能否|可以帮/i.test(wording);
  const questionWord =
    /(?:^|[.:;,] |\b(?:and|me|out|show|explain|see) )(?:which|what|who|when|why|how|whether)\b|哪|多少|为什么|为何|是否|什么|谁|如何|怎么/i;
  return questionWord.test(wording) || (/[?？]/.test(wording) && !polite);
}

const narrows =
  /\b(?:only|except|exclud\w+|without|compar\w+|versus|vs|top \d+|bottom|forecast\w*|predict\w*|correlat\w+|margin|ratio|median|per|above|below|recommend\w*|Q[1-4]|(?:first|second|third|fourth|last) (?:quarter|half|month|week)|January|February|March|April|June|July|August|September|October|November|December)\b|只|仅|排除|不含|不包括|对比|比较|前\s*[\d三五十]+|预测|相关性|同比|中位数|利润率|毛利率|超过|低于|建议|原因|[\d一二三四]\s*(?:月|季度)|[上下]半年|上个?月|上周/i;

const asksForReport =
  /report|analy[sz]|summar|overview|insight|breakdown|review|trend|chart|deck|slides|presentation|报告|报表|分析|汇总|总结|统计|汇报|概况|趋势|图表|[日周月季年]报|PPT|幻灯片/i;

/** Words that go with any request for a report, and ask for nothing in particular. */
const ordinaryWords = `report analyse analyze analysis summarise summarize summary overview insights breakdown review trends charts
  deck slides presentation sheet spreadsheet file data attached table key main findings generate prepare produce give turn into
  can you I need want would like short brief simple clear professional weekly monthly quarterly annual sales performance business
  manager team boss pdf word powerpoint markdown text document format based using use show include including covering
  报告 报表 分析 汇总 总结 统计 汇报 概况 趋势 图表 周报 月报 季报 年报 ppt 幻灯片 根据 基于 这 这份 这个 这张 一下 表 表格 数据 附件 文件 做 出
  成 制作 整理 输出 销售 业绩 经营 情况 月度 季度 年度 领导 老板 简要 格式 文档 包含 包括 帮我 按 各 并 看 用 中 一`;

/** Whether a request wants more of a sheet than its standard report: a question, a comparison or some rows only. */
export function isSpecific(wording: string, sheet: Sheet): boolean {
  const rest = wording.replace(anyPhrase(sheet.table.columns, 'i'), ' ');
  const values = columnsIn(sheet, 'category', 'name').flatMap((column) =>
    column.values.filter(({ length }) => length > 1),
  );
  // "Sales report" does not single out the Sales department.
  const withoutTitle = rest.replace(/\w+ (?:report|deck|summary|analysis|data)\b|销售(?=分析|报告|数据|情况)/gi, ' ');
  const ordinary = keywordsOf(ordinaryWords);
  const unusual = keywordsOf(rest).filter((word) => !ordinary.includes(word));
  if (unusual.length > (asksForReport.test(rest) ? 3 : 0)) return true;
  return asksQuestion(rest) || narrows.test(rest) || anyPhrase(values).test(withoutTitle);
}
