import { anyPhrase, keywordsOf } from '@/lib/core/text';
import { columnsIn, type Sheet } from '@/lib/tables/profile';
import { daysIn } from '@/lib/tables/run-query';
import { asksForReport, asksQuestion } from './genres';
import { readFormats } from './read-formats';
import { hasUnreadTitle } from './read-title';

/** Asks for some rows only, or for a figure that the standard report may not hold. */
const narrows =
  /\b(?:only|except|exclud\w+|without|compar\w+|versus|vs|top \d+|bottom|forecast\w*|predict\w*|correlat\w+|margins?|ratio|median|average|profits?|costs?|per|above|below|recommend\w*|[QH][1-4]|(?:first|second|third|fourth|last|this) (?:quarter|half|year|month|week)|January|February|March|April|(?:for|in|of) May|June|July|August|September|October|November|December)\b|只|仅|排除|不含|不包括|对比|比较|前\s*[\d三五十]+|预测|相关性|同比|中位数|平均|利润|毛利|成本|超过|低于|建议|原因|[\d一二三四]\s*(?:月|季度)|[上下]半年|[上本]个?月|[上本]周|[今去]年/i;

/** Words that go with any request for a report, and ask for nothing in particular. */
const ordinaryWords = `report analyse analyze analysis summarise summarize summary overview insights breakdown review trends charts
  deck slides presentation sheet spreadsheet file data attached table key main findings generate prepare produce give turn into
  can could you I need want would like short brief simple clear professional weekly monthly quarterly annual sales performance
  business manager team boss meeting tomorrow thanks thank send email pdf word powerpoint markdown text excel document format based
  using use show include including covering day week month quarter year title titled entitled called named
  报告 报表 分析 汇总 总结 统计 汇报 概况 趋势 图表 周报 月报 季报 年报 ppt 幻灯片 根据 基于 这 这份 这个 这张 一下 表 表格 数据 附件 文件 做 出
  成 做成 制作 整理 输出 销售 业绩 经营 情况 总体 月 季度 月度 年度 领导 老板 简要 格式 文档 包含 包括 帮我 按 各 并 看 用 中 一 麻烦 帮忙 谢谢 明天 开会 要用 我要 发 邮件 标题 题目 题为 名为`;

/** Whether the request names a value of the sheet: "east", or 华东 for 华东区. */
function namesValue(wording: string, sheet: Sheet): boolean {
  const values = columnsIn(sheet, 'category', 'name').flatMap((column) => column.values);
  const spellings = values.flatMap((value) => [value, value.replace(/(?:[大地]?区|[省市部店组]|分?公司)$/, '')]);
  // "Sales report" does not single out the Sales department, nor "all data" a value called All.
  const rest = wording.replace(/\b(?:sales|business|all|other|it)\b|销售/gi, ' ');
  return anyPhrase(
    spellings.filter(({ length }) => length > 1),
    'i',
  ).test(rest);
}

/** A year is specific unless the sheet holds that year and no other. */
function namesYear(wording: string, sheet: Sheet): boolean {
  const held = columnsIn(sheet, 'date').flatMap((column) =>
    daysIn(sheet.table.rows, column).map((day) => day.slice(0, 4)),
  );
  return (wording.match(/(?:19|20)\d\d/g) ?? []).some(
    (year) => held.length === 0 || held.some((other) => other !== year),
  );
}

/** Whether a request wants more of a sheet than its standard report: a question, a comparison or some rows only. */
export function isSpecific(wording: string, sheet: Sheet): boolean {
  const rest = wording.replace(anyPhrase(sheet.table.columns, 'i'), ' ');
  const ordinary = keywordsOf(ordinaryWords);
  const unusual = keywordsOf(rest).filter((word) => !ordinary.includes(word));
  if (unusual.length > (asksForReport(rest) || readFormats(wording).length > 0 ? 3 : 0)) return true;
  if (hasUnreadTitle(rest)) return true;
  return asksQuestion(rest) || narrows.test(rest) || namesValue(rest, sheet) || namesYear(rest, sheet);
}
