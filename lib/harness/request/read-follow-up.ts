import { anyOf, bare, instructionOf, paper, paperZh } from './instruction';
import { clausesOf } from './main-object';
import { anyFormat } from './read-formats';

const part =
  '(?:title|subtitle|heading|header|footer|section|paragraph|sentence|slide|page|table|chart|column|row|bullet|intro|introduction|conclusion|summary|ending|opening|closing|greeting|signature|date|time|deadline|name|font|colou?r|tone|wording|cover|logo|typo|margin|clause|part|point|line|text|total|theme|layout|example)s?';
const whole = `(?:${paper}|draft|sheet|plan|slides|thing|one)`;
const it = `(?:it|(?:that|this)(?= (?:in|into|to|as|an?|more|less|\\w+er)\\b|$)|everything|(?:the|that|this) (?:whole |last |previous |same |word )?${whole}(?! (?:of|on|about|for|below)\\b))`;
const ownPart = `(?:(?:the|that|all(?: the)?|each|every) (?:[\\w-]+ ){0,2}${part}(?! (?:for|on|about|of) (?:my|our|an?)\\b)|${part} (?:\\d+|one|two|three|four|five))`;
const changes =
  '(?:change|replace|rename|retitle|shorten|lengthen|expand|extend|trim|cut|condense|tighten|simplify|polish|rewrite|reword|rephrase|revise|redo|edit|update|fix|correct|remove|delete|drop|move|swap|sort|bold|cent(?:er|re)|translate|convert|export|turn|reformat|proofread|split|merge|make)';
const quality =
  '(?:(?:a (?:bit|little|lot)|much|slightly|even) )?(?:shorter|longer|simpler|friendlier|warmer|bigger|smaller|(?:more|less) (?:formal|casual|detail(?:ed)?|concise|polite|friendly|professional|wordy|technical))';
const form = `(?:${anyFormat}|english|chinese)`;

const partZh =
  '(?:标题|题目|开头|结尾|结论|正文|落款|日期|语气|措辞|字体|字号|颜色|封面|目录|页[眉脚码]|表格|图表|篇幅|第[一二三四五六七八九十\\d]+[部章节段页条张列行点个]|最后一[部章节段页条张列行句])';
const changesZh =
  '(?:改|换|删|去掉|缩短|精简|压缩|扩[写充展]|展开|补充|润色|重写|加粗|居中|调[整大小]|放大|移到|翻译|转[成为换]|导出|另存)';
const itZh = `(?:它|刚才|刚刚|上面|上一[份个版]|之前|这[份个篇封]${paperZh}?)`;

const followsUp = anyOf(
  `^${changes} (?:${it}|${ownPart})(?![\\w-])|^(?:save|put) ${it} |^(?:put|move) ${ownPart} (?:before|after|first|last|at)\\b`,
  '^(?:add|remove) (?:page numbers|an? table of contents)$',
  `^(?:change|replace|swap) (?!of |management|request|control)(?:\\S+ ){1,4}(?:to|with|for) \\S+(?: \\S+){0,3}$|^(?:remove|delete) X`,
  `^(?:add|insert|append|include) (?:an?|one|another|some|two|more|the) (?:[\\w-]+ ){0,2}${part}\\b|^(?:add|insert) .{1,60} (?:to|in|after|before|at) (?:${it}|${ownPart}|the (?:end|top|bottom))\\b`,
  `^(?:${quality}|too (?:long|short|formal|wordy|casual))(?: please)?$|^(?:it|that|${ownPart})(?: is|['’]s| are) (?:too \\w+|wrong)$|^${ownPart} should (?:be|say|read) `,
  `^use (?:an? )?(?:[\\w-]+ ){1,2}(?:tone|font|theme|colou?r)(?: instead)?$`,
  `^(?:(?:the )?same(?: thing)? (?:but )?|again )?(?:as|in|(?:convert|export|translate|save) (?:to|into|as)) (?:an? )?${form}(?: file| too| instead| as well| please| format){0,2}$`,
  `^(?:(?:give me|i need|i want|make|(?:can )?i (?:get|have)) )?(?:an? |the )?(?:${form}|shorter|longer) (?:version|copy|too|please)(?: of ${it})?(?: too| please| as well)?$`,
  `^(?:give me|i need|i want|(?:can )?i (?:get|have)) ${it} (?:as|in) `,
  `^再?[把将]?${itZh}[^，。]{0,30}(?:${changesZh}|做成)|^(?:翻译|润色|精简|缩短|修改)一?下?${itZh}`,
  `^再?[把将在给]?[^，。写做]{0,6}${partZh}[^，。]{0,20}(?:${changesZh}|加|一[点些]$|太)`,
  '^再?(?:[把将][^，。]{1,20}|时间|地点|名字|金额)(?:改[成为]|换成|替换|删[掉除]|去掉)',
  `^再?(?:加上?|添加|增加|补充|插入|删[掉除去]|去掉|不要|修改|缩短|精简|扩写)(?:一[页段节章条列行句]|[^，。]{0,8}(?:${partZh}|部分|例子|X))|^再?(?:加上|删掉|去掉)\\D`,
  '^(?:再|写得?|改得?)?(?:更|再|稍微)?(?:[短长]|简[短洁单]|详细|正式|口语化?|委婉|客气|精简)一?[点些]|^太(?:长|短|啰嗦|正式)了',
  '^再?(?:缩短|精简|压缩|扩写|润色|改短|改长|重写)(?:一[下点些]|[到至成为].{1,12})?吧?$',
  `^再?(?:(?:转换?|导出|另存|改|换|翻译)[成为]?|做成|给我|[要来出])(?:一?[份个])? ?(?:${anyFormat}|[英中]文) ?(?:格式|版本?|文件|文档)?的?[吧吗]?$`,
);
/** A clause that only says where, or what is wrong, may come before the one that asks. */
const leadsIn = /^(?:(?:in|on|for) (?:the|section|slide)|the|it|that)\b|^(?:刚才|上面|这个?版)|[了错对]$/i;
const bringsOwnText = anyOf(
  '\\b(?:following|below)\\b|以下|下面|如下|这段话|[:：]\\s*\\S[^\\n]{40}',
  '^[^:：]{0,80}(?:\\b(?:this|these|translate|rewrite)\\b|翻译|润色)[^:：]{0,40}[:：]',
  '(?:\\b(?:translate|rewrite|polish|shorten)(?: this)? |翻译|润色)["“]|["”]翻译',
);
const startsNew = anyOf(
  `^(?:write|draft|create|compose|prepare|generate|make) (?:me )?an? (?!\\w+ (?:version|copy)|pdf)|^an? (?:\\w+ ){0,2}${paper}\\b`,
  `^(?:写|起草|做|生成|制定)一?[份篇封个](?! ?(?:pdf|[英中]文版))|的(?:${paperZh}|申请|请示)(?:写一下)?$(?<!刚才.{0,12})`,
);

/** Whether a message with no file attached asks to change or convert something made earlier. */
export function asksFollowUp(message: string): boolean {
  if (bringsOwnText.test(message) || /怎么|如何/.test(message.slice(0, 12))) return false;
  const clauses = clausesOf(instructionOf(message)).map(bare).filter(Boolean);
  const [first = '', second = ''] = clauses;
  const isAsked = followsUp.test(first) || (leadsIn.test(first) && followsUp.test(second));
  return isAsked && !clauses.some((clause) => startsNew.test(clause));
}
