import { asksForReport, asksQuestion } from './genres';
import { anyOf, makes, makesZh, paper, paperZh } from './instruction';
import { affirmed, mainObject } from './main-object';

const lead = '(?:^|[,.;:?] |\\b(?:and|then|please|you) )';
const editsText = new RegExp(
  `${lead}(?:replace|change|insert|add|append|delete|remove|drop|move|swap|rewrite|reword|rename|update|fix|correct|edit|revise|bold|italici[sz]e|underline|cent(?:er|re)|align|indent|justify|set|make [^,.]{0,100}\\b(?:bold|italic|cent(?:e?red)|larger|smaller|bigger|red))\\b|` +
    '改[成为写]|替换|换成|修改|更[改新正]|删|去掉|插入|添加|[增追]加|新增|加[上入一个到]|移[到至动]|[调交互]换|对调|加粗|斜体|下划线|居中|对齐|缩进|行距|字号|字体|润色|重写',
  'i',
);
// These are said of new documents too, so they ask for an edit only when nothing else is asked for.
const rewords = anyOf(
  `${lead}(?:shorten|lengthen|expand|trim|condense|tighten|simplify|polish|rephrase|retitle|cut (?:it|the|section|slide)|make (?:it|this|the|section|slide|paragraph|part)\\b[^,.]{0,60}\\b(?:shorter|longer|simpler|clearer|friendlier|warmer|(?:more|less) \\w+))\\b`,
  '缩短|精简|压缩|扩[写充]|改[短长得]|补充(?!协议|医疗)|(?:[短长]|简[短洁]|详细|正式|口语化?|委婉|客气)一?[点些]',
);
const asksNew = anyOf(
  `${lead}(?:${makes} (?:me )?an? |summari[sz]e|translate|extract)|\\binto (?:an? |\\d+ )?(?:[\\w-]+ ){0,3}(?:${paper}|summary|slides)\\b`,
  `${makesZh}(?:一?[份个篇封]|成)|(?:^|[，。请我])(?:总结|概括|提炼|翻译|分析)|[成为][^，。]{0,10}(?:${paperZh}|摘要)`,
);
const editsSheet = new RegExp(
  `${editsText.source}|${lead}(?:sort|order|reorder|filter|split|keep only|put|raise|increase|reduce|multiply|clear|mark|highlight|colou?r|shade)\\b|\\bin a new column\\b|改名|重命名|更名|上调|下调|(?<![上下])[涨降](?:薪|工资)? ?\\d|设[为成置]|调整[为到]|清空|标记为|标[红黄绿蓝出]|高亮|排[序列](?!的)|筛选|筛出|拆分|拆成|分[成到][^，。]{0,6}(?:表|文件)`,
  'i',
);
/** A sheet may well be called Summary or 报表, which then asks for no report. */
const renamesSheet =
  /\brename (?:[^\s,.;]+ ){0,5}?(?:(?:work)?sheet|tab)\b(?:(?! and | then )[^,.;])*|[^，。；并再]*(?:改名|重命名|更名|名[字称]修?改)[为成](?:(?!然后)[^，。；并再])*/gi;
const newPaper =
  /\b(?:summary|report|letter|e-?mail|memo|notice|deck|presentation|proposal|plan|contract|minutes|essay|article|reply|analysis)$|(?:总结|摘要|报告|[周月年]报|信|邮件|通知|PPT|幻灯片|方案|计划|合同|纪要|文章|回复|分析)$/i;

export const inQuotes = /"[^"]*"|“[^“”]*”|「[^「」]*」/g;

/** What the request tells Octavo to do: not the text that it quotes, nor what it says not to do. */
export const ownWords = (wording: string): string => affirmed(wording.replace(inQuotes, 'X'));

/** Whether the request is to change the attached file, and not to make a new one from it. */
export function asksEdit(wording: string, isSheet: boolean): boolean {
  const own = ownWords(wording);
  const verb = (isSheet ? editsSheet : editsText).exec(own);
  if (!verb) return !isSheet && rewords.test(own) && !asksNew.test(own) && !asksQuestion(own);
  // Whichever comes first is what the request is for: "write a summary and add a table" makes a new file.
  const before = own.slice(0, verb.index);
  if (
    newPaper.test(mainObject(before)) ||
    /^(?:please )?(?:summari[sz]e|analy[sz]e)\b|^(?:请|帮我)*(?:总结|概括|分析)/i.test(before)
  )
    return false;
  if (!isSheet) return !asksQuestion(own) || verb.index === 0;
  return (
    !asksQuestion(own) &&
    !asksForReport(own.replace(renamesSheet, '').replace(/汇总[行列]|summary (?:row|column)/gi, ''))
  );
}

export function asksFill(wording: string): boolean {
  return /^[^\p{L}\p{N}]*$|\bfill\b|\bmail[- ]?merge\b|填[写充入好上]|套[打印]/iu.test(wording);
}
