const english =
  /\b(?:write|draft|compose|prepare|make|create|generate|build|produce|draw|give|need|want|like|(?:turn|convert|put|summari[sz]e) .{1,40}? (?:into|in|as))(?: me| us| up)? (?:an?|the|some|two|three|\d+) (.+?)(?= (?:about|on|of|for|to|from|that|which|with|in|as|by|and|based|using|saying|covering|telling|explaining|announcing|asking|confirming|showing|thanking|inviting|reminding|introducing)\b|[.,:;?!(\n](?!\d)|$)/i;
const chinese =
  /(?:撰写|起草|草拟|编写|制定|制作|生成|整理成|做成|写成|输出|导出|写|做|拟|画|出(?=一?[份个]))(?:一下|一?[份篇个封张则首套幅])?([^，。：；！？,\n]+)/;
// 做一份PPT介绍公司: what follows the noun says what it is for.
const purpose =
  /(?<=邮件|通知|公告|信|PPT|幻灯片|报告|文章|方案|文档)(?:给|发给|向|用于|介绍|说明|讲|告诉|提醒|通知|邀请|感谢|汇报|总结|分析).*/i;

/** What the request asks to have made, in its own words: "short email", "6页的PPT". Empty when it names nothing. */
export function mainObject(wording: string): string {
  const [inEnglish, inChinese] = [english.exec(wording), chinese.exec(wording)];
  return (inEnglish?.[1] ?? inChinese?.[1]?.replace(purpose, '') ?? '').trim();
}

export function clausesOf(wording: string): string[] {
  return wording
    .split(/[，。；！？：\n（）()]|[,.;:!?](?!\d|docx|pdf|pptx|xlsx|md|txt)/)
    .map((clause) => clause.trim());
}

const refused =
  /(?:\b(?:not|no|without|never)\b(?! (?:more|less|fewer|longer|shorter) than)|n['’]t\b|不要(?!超过)|不用|无需|不必|不需要)[^，。,.;；]*/gi;

/** The request less what it says not to do. A limit, such as "no more than 500 words", refuses nothing. */
export const affirmed = (wording: string): string => wording.replace(refused, '');
