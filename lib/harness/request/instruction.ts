import { readableExtensions } from '@/lib/core/formats';

/** One pattern from several, which ignores case. */
export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

export const fileExtension = `\\.(?:${readableExtensions.join('|')})(?![a-z\\d])`;
export const naming =
  '(?:命名为|[取起]名为?|名为|文件名(?:叫做?|[为是用：:])?|名字?叫做?|\\b(?:named|called|(?:name|call) (?:it|the file)|file ?name(?: is|:)?))';
/** Where a command can start in English, and the courtesies that may come before it. */
export const commandStart =
  "(?:^|[,.;:!?，。；：\\n] ?|\\b(?:and|then|also|please|pls|just|now|first|you|help me|(?:need|want|like) to|let['’]s) )";
export const makes = '(?:write|draft|compose|prepare|make|create|generate|build|produce|put together|draw up)';
export const makesZh =
  '(?:撰写|起草|草拟|编写|制定|制作|生成|创建|新建|准备(?=[一两三四五\\d][份个封])|整理[成出]|输出|(?<![填改缩扩重大小])写|做|拟|出(?=[一两]?[份个张]))';
export const paper =
  '(?:report|letter|e-?mail|memo|notice|announcement|invitation|proposal|contract|agreement|minutes|essay|article|speech|policy|invoice|agenda|handout|newsletter|certificate|press release|deck|presentation|spreadsheet|workbook|document|doc|file)';
export const paperZh =
  '(?:报告|[日周月季年]报|信|函|邮件|通知|公告|备忘录|方案|合同|协议|纪要|文章|稿|制度|证明|议程|简历|PPTX?|幻灯片|演示文稿|工作簿|文档|文件)';

const quotation =
  /"[^"]*"|“[^“”]*”|「[^「」]*」|《[^《》]*》|‘[^‘’]*’|`[^`]*`|(?<![a-z\d])'[^'\n]{1,200}'(?![a-z\d])/gi;
const quotedFile = new RegExp(`^.[^,，。:：]{1,100}${fileExtension}.$`, 'i');
const afterNaming = new RegExp(`(?:${naming}|保存为|\\bsave it as) ?$`, 'i');

// What follows is there to be worked on, up to a last word on where to save the result.
const pastedText = anyOf(
  '(?<=\\b(?:write|draft) an? (?:\\w+ ){0,2}(?:(?:spec|sop|procedure|policy|lesson plan|entry|bug report)\\b[^:.\\n]{0,40}|(?:e-?mail|notice|announcement)\\b[^:.\\n]{0,40}(?!: ?if\\b))):',
  '(?<=写一?[份个][^，。：]{0,10}(?:教案|流程|制度|办法|规定))[：:]',
  '(?<=\\b(?:notes|text|transcript|paragraph|passage|draft|wording|content|(?:this|following) (?:e-?mail|message|letter|article))(?: (?:below|(?:in|into|to|as) [\\w -]{1,30}))?):',
  '(?<=(?:内容|正文|原文|记录|笔记|文字|材料|这段话?)(?:如下|[是为]|(?:整理|翻译|改写?|写|做)成[^，。：]{1,10})?)[：:]',
);
const saving = anyOf(
  '(?:[,.;\\n] ?|\\b(?=and |then ))(?:and |then |please ){0,3}(?:(?:save|export)(?: (?:it|this|them|that|the \\w+))? (?:as|to|in)|(?:name|call) (?:it|the file))\\b',
  '[，。；,\\n] ?(?:并且?|然后|最后|请)?(?:保存|另存|存[为成到]|导出|命名为|文件名)',
);
// What follows, to the end of its sentence, is what a document is to say.
const reportedSpeech = anyOf(
  '\\b(?:saying|stating|explaining|describing|about (?:why|how|what)|announcing|informing|reminding|warning (?:that|them|staff)|asking|telling|(?:that|which) (?:says?|states?|explains?|tells?|asks?|reads)|how to|(?<=(?:notice|announcement|reminder) )that|(?:tell|remind|inform|ask|notify) (?!me\\b|us\\b)|to (?:say|explain|announce)|(?:say|state|mention|explain|note) that|let \\w+ know)',
  '(?<=\\b(?:guide|tutorial|manual|instructions|worksheet|quiz) (?:on|to|for|about|that|which|where)) |(?<=指南|教程|手册|操作说明)[，：](?!保存|并|命名|文件名|存|导出)',
  '告诉(?!我)|告知|提醒(?!我)|(?:通知|要求|请|让)(?=大家|全体|所有|各[部位单]|员工|同事|同学|学生|家长|客户|对方|[他她])|[写注]明|内容[是为]|(?<=[，,]|邮件|信|通知)(?:说明?|讲解?|介绍)|(?<=关于|介绍|一[份篇个])(?:如何|怎[么样])',
);
const nextCommand = anyOf(
  '[。！？\\n]|[.!?](?= |$)',
  saving.source,
  `[,;] (?:and )?then ${makes} an? `,
  ', (?:and )?(?:(?:sorted|ranked) by|saved as) ',
  '[,;] (?:and )?then (?:replace|change|open)\\b',
  '[，；](?:然后|接着|再)(?:把|将|写一|做一|生成一)',
);

/** Drops each stretch of text from a match of `start` to the next match of `end`. */
function cut(text: string, start: RegExp, end: RegExp): string {
  let [kept, rest] = ['', text];
  for (let match = start.exec(rest); match; match = start.exec(rest)) {
    kept += `${rest.slice(0, match.index)} …`;
    rest = rest.slice(match.index + match[0].length);
    rest = rest.slice(end.exec(rest)?.index ?? rest.length);
  }
  return kept + rest;
}

/** What the request tells Octavo to do. A quotation, unless it names a file, becomes X, and other content an ellipsis. */
export function instructionOf(wording: string): string {
  const text = wording.replace(/[^\S\n]+/g, ' ').replace(/ ?\n\s*(?:(?:[-*•]|\d{1,2}[.)]) |\d{1,2}、)?/g, '\n');
  const unquoted = text.replace(quotation, (quote, at: number) =>
    quotedFile.test(quote) || (quote.length < 80 && afterNaming.test(text.slice(Math.max(0, at - 20), at)))
      ? `“${quote.slice(1, -1)}”`
      : 'X',
  );
  return cut(cut(unquoted, pastedText, saving), reportedSpeech, nextCommand).trim();
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[。！？\n])|(?<=[.!?]) /).map((sentence) => sentence.trim());
}

const courtesy =
  /^(?:(?:ok(?:ay)?|great|good|thanks|thank you|hi|hello|nice|perfect|looks good|please|pls|now|also|and|but|then|just|actually|sorry|(?:can|could|would|will) you|help me|i(?:['’]d| would)? (?:need|want|like) you to)\b[ ,.!]*|(?:好的|很好|不错|谢谢|你好|请问?(?!假)|麻烦你?|帮我|帮忙|能不能|能否|可以|现在|另外|那么?(?![个份张篇])|你)[ ，,。！]*){1,6}/i;

/** A clause less the courtesies that open it. */
export const bare = (clause: string): string => clause.replace(courtesy, '');
