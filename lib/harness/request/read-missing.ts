import type { Phrase } from '@/lib/core/language';
import { anyOf, instructionOf } from './instruction';
import { affirmed, mainObject } from './main-object';
import { countFigures } from './read-figures';
import { readTopics } from './read-topics';

const sheet = '(?:spreadsheet|sheet|workbook|csv|excel(?: file)?|table|data(?:set)?)';
const text =
  '(?:file|document|doc|pdf|notes|transcript|report|contract|deck|slides|article|paper|resume|cv|text|minutes|draft)';
const uses =
  '(?:summari[sz]e|analy[sz]e|translate|proofread|review|read|check|convert|turn|edit|polish|sort|clean(?: up)?|compare|from|use|using|based on|(?:summary|analysis|chart|report) (?:of|on))';
const pointsAtFile = anyOf(
  `\\b${uses} (?:the |my )?(?:attached|attachment|uploaded|(?:this|these) (?:\\w+ )?(?:${sheet}|${text})s?)\\b`,
  `\\b(?:in|of) (?:this|the attached) ${sheet}\\b|\\bi(?:['’]ve| have)? (?:just )?(?:attached|uploaded)\\b`,
  `^(?:please )?(?:proofread|summari[sz]e|translate|polish|review) my (?:${text}|essay|thesis)\\W*$`,
  '^(?:please )?(?:summari[sz]e|translate|proofread|analy[sz]e) (?:this|these)(?: (?:for me|please|(?:in|into|to) \\w+))?\\W*$',
  '(?:根据|基于|依据|按照|参考|分析|总结|概括|翻译|整理|校对|润色|阅读|读取?|看看?|检查|统计|汇总|[把将])(?:一?下)?(?:附件|我?上传的|这[个份张篇些][^，。]{0,4}(?:表格?|文件|文档|数据|报告|合同|材料|记录|笔记|文章|论文|简历|pdf|ppt|excel))|^附件[里中是]|这[个份张]表格?[里中]',
);
const measure =
  '(?:sales|revenue|expenses?|spending|costs?|profits?|headcount|attendance|turnover|attrition|payroll|orders|inventory|traffic|survey (?:results|responses)|(?:exam|test) (?:scores|results)|grades|kpis?)';
const measureZh =
  '(?:销售|销量|营收|收入|业绩|费用|支出|开支|成本|利润|考勤|离职率|工资|订单|库存|流量|成绩|问卷|财务)';
const period = "(?:our|my|(?:last|this) (?:week|month|quarter|year)(?:['’]s)?|q[1-4]|monthly|quarterly|weekly)";
const wantsOwnData = anyOf(
  `\\b${measure} (?:\\w+ )?(?:chart|graph|dashboard)s?\\b`,
  `\\b(?:chart|graph|plot|visuali[sz]e)(?: (?:of|showing|for))? (?:the )?(?:${period} ){0,3}${measure}\\b`,
  `\\b(?:analy[sz]e|analysis of|break down|summari[sz]e|report on) (?:the )?(?:(?:${period} ){1,3}(?:\\w+['’]s |employee |staff |website )?(?:${measure}|data)\\b(?! (?:process|strategy|policy|team|plan|approach|model))|${measure} (?:data|figures|numbers)\\b)`,
  `${measureZh}[^，。]{0,6}(?:图表|(?:柱[状形]|条形|折线|饼状?|趋势|曲线|对比)图|报表$)`,
  `[上本]个?(?:月|周|季度)的?${measureZh}(?:数据)?分析`,
  `(?:分析|统计|汇总)(?:一?下)?(?:[^，。]{0,10}${measureZh}(?:数据|明细)|(?:[上本这]个?(?:月|周|季度)|[今去]年|我们|公司|第?[一二三四]季度)[^，。]{0,8}${measureZh}(?:额|情况|趋势)?(?:$|[，。]))`,
);
const needsNoData =
  /\b(?:template|blank|sample|example|dummy|mock|made-up|fictional|placeholder|hypothetical|outline|framework|global|world\w*|industry|national|market)s?\b|模板|空白|示例|样例|模拟|虚构|假设|框架|提纲|大纲|思路|方法|全球|全国|中国|行业|市场/i;
const draftable =
  /\b(?:policy|letter|e-?mail|essay|plan|guide|notice|proposal|speech|description|tutorial|requirements document|spec)$|(?:制度|办法|培训PPT|说明|信|邮件|作文|计划|指南|教程|通知|方案|稿)$/i;

const holdsText = (wording: string): boolean => /[:：\n"“「]\s*\S.{11}/s.test(wording);

/** The question to ask when a request with no attached file cannot be met without material that it lacks. */
export function askForMissing(wording: string): Phrase | null {
  if (wording.length > 300 || countFigures(wording) >= 2) return null;
  const instruction = affirmed(instructionOf(wording));
  if (pointsAtFile.test(instruction)) {
    if (holdsText(wording)) return null;
    return {
      en: 'The request refers to a file, but none is attached. Can you attach it, or paste its content?',
      zh: '请求里提到了文件，但没有收到附件。可以上传文件，或把内容贴在这里吗？',
    };
  }
  // A request that lists its sections can be drafted with blanks for the figures.
  const isDraftable = draftable.test(mainObject(instruction)) || readTopics(wording).length > 0;
  if (!wantsOwnData.test(instruction) || needsNoData.test(wording) || isDraftable) return null;
  return {
    en: 'Which figures should this use? Attach a sheet, or type them here.',
    zh: '要用哪些数据？请上传表格，或直接把数字写在这里。',
  };
}
