import { anyOf, bare, instructionOf } from './instruction';
import { clausesOf } from './main-object';
import { anyFormat } from './read-formats';

const part =
  '(?:title|subtitle|heading|header|footer|section|paragraph|sentence|slide|page|table|chart|column|row|bullet|intro|introduction|conclusion|summary|ending|opening|closing|greeting|signature|date|deadline|name|font|colou?r|tone|wording|cover|logo|typo|margin|clause|part|point|line|text|total|theme|layout)s?';
const whole =
  '(?:file|document|doc|report|deck|letter|memo|e-?mail|notice|draft|sheet|workbook|presentation|essay|policy|plan|slides)';
const it = `(?:it|(?:that|this)(?: one)?(?= (?:in|into|to|as|an?|more|less|\\w+er)\\b|$)|everything|(?:the|that) (?:whole |last |previous |same )?(?:${whole}|thing|one)(?! (?:of|on|about|for|below)\\b))`;
const ownPart = `(?:(?:the|that|all(?: the)?|each|every) (?:[\\w-]+ ){0,2}${part}|${part} (?:\\d+|one|two|three|four|five))`;
const changes =
  '(?:change|replace|rename|retitle|shorten|lengthen|expand|extend|trim|cut|condense|tighten|simplify|polish|rewrite|reword|rephrase|revise|redo|edit|update|fix|correct|remove|delete|drop|move|swap|sort|bold|cent(?:er|re)|translate|convert|export|save|turn|reformat|proofread|split|merge)';
const quality =
  '(?:(?:a (?:bit|little|lot)|much|slightly|even) )?(?:shorter|longer|simpler|friendlier|warmer|bigger|smaller|(?:more|less) \\w+)';
const partZh =
  '(?:标题|题目|开头|结尾|结论|正文|落款|日期|语气|措辞|字体|字号|颜色|封面|目录|页[眉脚码]|表格|图表|篇幅|第[一二三四五六七八九十\\d]+[部章节段页条张列行点个]|最后一[部章节段页条张列行句])';
const changesZh =
  '(?:改|换|删|去掉|缩短|精简|压缩|扩[写充展]|展开|补充|润色|重写|加粗|居中|调[整大小]|放大|移到|翻译|转[成为换]|导出|另存)';

const followsUp = anyOf(
  `^(?:${changes}|make) (?:${it}|${ownPart})(?![\\w-])`,
  '^(?:change|replace|swap) .{1,60} (?:to|with|for) \\S|^(?:remove|delete) X',
  `^(?:add|insert|append|include) (?:an?|one|another|some|two|more|the) (?:[\\w-]+ ){0,2}${part}\\b|^(?:add|insert) .{1,60} (?:to|in|after|before|at) (?:${it}|${ownPart}|the (?:end|top|bottom))\\b`,
  `^(?:${quality}|too (?:long|short|formal|wordy|casual))(?: please)?$|^(?:it|that)(?: is|['’]s) too \\w+`,
  `^(?:(?:the )?same(?: thing)?,? (?:but )?|again )?(?:(?:as|in|(?:convert|export|translate|save) (?:to|into|as)) )(?:an? )?(?:${anyFormat}|english|chinese)(?: file| too| instead| as well| please| format){0,2}$`,
  `^(?:(?:give me|i need|i want|make|(?:can )?i (?:get|have)) )?(?:an? |the )?(?:${anyFormat}|english|chinese|shorter|longer) (?:version|copy|too|please)(?: of ${it})?(?: too| please| as well)?$`,
  `^(?:give me|i need|i want|(?:can )?i (?:get|have)|put) ${it} (?:as|in|into) `,
  `^再?[把将]?(?:它|刚才|刚刚|上面|上一[份个版]|之前)[^，。]{0,30}${changesZh}`,
  `^再?[把将在给]?[^，。写做]{0,6}${partZh}[^，。]{0,20}(?:${changesZh}|加|[一些点][点些]$|太)`,
  '^再?[把将][^，。]{1,20}(?:改[成为]|换成|替换|删[掉除]|去掉)',
  `^再?(?:加上?|添加|增加|补充|插入|删[掉除去]|去掉|修改|缩短|精简|扩写)(?:一[页段节章条列行句]|[^，。]{0,8}(?:${partZh}|部分|例子|X))`,
  '^(?:再|写得?|改得?)?(?:更|再|稍微)?(?:[短长]|简[短洁单]|详细|正式|口语化?|委婉|客气|精简)一?[点些]|^太(?:长|短|啰嗦|正式)了',
  '^再?(?:缩短|精简|压缩|扩写|润色|改短|改长|重写)(?:一[下点些]|[到至成为].{1,12})?吧?$',
  `^再?(?:(?:转换?|导出|另存|改|换|翻译)[成为]?|给我|[要来出])(?:一?[份个])? ?(?:${anyFormat}|[英中]文) ?(?:格式|版本?|文件|文档)?的?[吧吗]?$`,
);
const bringsText = /\b(?:following|below)\b|以下|下面|如下|这段|[:：]\s*\S[^\n]{40}|\n[^\n]*\n/i;
const startsNew =
  /^(?:write|draft|create|compose|prepare|generate|make) (?:me )?an? (?!\w+ (?:version|copy))|^(?:写|起草|做|生成|制定)一?[份篇封个]/i;

/** Whether a message with no file attached asks to change or convert something made earlier. */
export function asksFollowUp(message: string): boolean {
  const instruction = instructionOf(message);
  if (
    bringsText.test(message) ||
    /^[^:：]*\b(?:this|these)\b[^:：]*[:：]|^(?:\W*\w+ ){0,2}(?:translate|rewrite|polish|shorten)\b.*(?:X|…)/i.test(
      instruction.slice(0, 200),
    )
  )
    return false;
  const clauses = clausesOf(instruction).map(bare).filter(Boolean).slice(0, 3);
  const at = clauses.findIndex((clause) => followsUp.test(clause));
  const isOpening =
    at === 0 ||
    (at > 0 &&
      /^(?:in|on|for) (?:the|section|slide)|^(?:the|it|that)\b|^(?:刚才|上面|这个?版)|[了错对]$/i.test(
        clauses[0] ?? '',
      ));
  return isOpening && !clauses.slice(0, at).some((clause) => startsNew.test(clause));
}
