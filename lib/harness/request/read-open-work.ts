import { anyPhrase } from '@/lib/core/text';
import { anyOf, bare, commandStart, instructionOf, makes, makesZh, paper, paperZh, sentencesOf } from './instruction';
import { affirmed, clausesOf } from './main-object';
import { asksPerRow } from './read-batch';
import { hasCondition } from './read-condition';
import { asksConversion } from './read-conversion';
import { readCounts } from './read-counts';
import { chart, joinsSheets, worksOnData } from './read-data-work';
import { asksEdit } from './read-file-work';
import { readFormats } from './read-formats';
import { editsAndWrites, makesThenChanges } from './read-sequence';

const wantsFile = anyOf(
  `${commandStart}(?:${makes}|summari[sz]e|analy[sz]e|convert|export|save|translate|turn|put|draw|plot|chart|fill|rewrite|polish|proofread|report on)\\b`,
  `\\b(?:give me|show me|need|want|like|get|have|with|in|as) an? (?:[\\w-]+ ){0,3}(?:${paper}|chart|graph|table|summary|analysis|overview|plan|column|row)\\b`,
  `(?<!谁|怎么|如何|怎样)${makesZh}(?![了的过得着]|什么)|(?:^|[，。？,请我并再]|帮忙)(?:分析|总结|汇总|概括|翻译|整理|润色|画)|转[成为换]|导出|保存|(?:给我|要|来)一?[份张]|${paperZh}[。？?]?$(?<!(?:谁|什么|哪.|多少|几.|有没有).{0,12})`,
  // A title, and then the questions that the document is to hold.
  `^[^:：?？]{0,40}(?:\\b(?:${paper}|faq|quiz|survey|questionnaire|topic|title)\\b[^:：?？]{0,30}|问卷|题目|主题|作文)(?<!\\bth(?:is|e) \\w+)[:：]`,
);
const asksToBeTold = anyOf(
  '^(?:tell (?:me|us)|let me know|count|calculate|compute|work out|add up|sum up the|find out|check (?:if|whether))\\b',
  "^(?:how (?:many|much)|which|(?:what|who|when|where|why|how)(?:['’]?s| (?:is|are|was|were|do|does|did|has|have|had)(?:n['’]t)?))\\b",
  '^(?:(?:give me|find|get) the (?:total|sum|average|mean|median|number of|highest|lowest)|sum (?:the|column))\\b',
  '告诉我|^谁|^(?:求(?:平均|总|和)|算(?:一?下|算|出)|计算(?!机)|数(?:一?下|一?数))|多少|哪[个些位一几里天家种年月]|是谁|谁[的是最]|[是了]什么|^为什么|有没有|是不是|几[个位人天条行次名]',
);
const asksPolitely = /^(?:please )?(?:can|could|would|will) (?:you|i|we)\b|能不能|能否|[能以]帮|[好行以]吗/i;
const sorts = /\b(?:sort|order)|排[序列]/i;

/** Whether the request wants to be told something, and asks for no file, report or edit. */
export function asksAnswer(wording: string): boolean {
  const instruction = instructionOf(wording);
  const clauses = clausesOf(instruction.replace(/ and (?=tell me)/gi, ', ')).map(bare);
  const commands = clauses.filter((clause) => !asksToBeTold.test(clause));
  const isAsked =
    commands.length < clauses.length ||
    sentencesOf(instruction).some((sentence) => /[?？吗]$/.test(sentence) && !asksPolitely.test(sentence));
  if (!isAsked || wantsFile.test(affirmed(instruction)) || readCounts(instruction.slice(0, 1000)).length > 0)
    return false;
  // "Who is late? Sort them by name" orders the answer, and "did it change?" changes nothing.
  const edits = (clause: string): boolean => !/[了吗]/.test(clause) && !sorts.test(clause) && asksEdit(clause, true);
  const said = commands.filter((clause) => !/\.[a-z]/i.test(clause)).join(', ');
  return !commands.some(edits) && readFormats(said.slice(0, 1000)).length === 0;
}

const directory =
  '(?:address book|contacts?(?: list)?|directory|crm|erp|database|knowledge base|wiki|calendar|(?:hr|ticket\\w*) system|web|internet)';
const contact = "(?:e-?mail address|phone|address|contact details|extension|(?<=['’]s )e-?mail|e-?mail of)";
const looksUp = anyOf(
  `${commandStart}(?:look (?:\\S+ ){0,4}up|lookup|search|fetch|retrieve|query|google|browse)\\b(?! (?:and replace|engine))|\\blooking up\\b`,
  `(?:\\b(?:from|via|(?<!\\b(?:on|about|for|to) )using)|${commandStart}(?:use|check|consult|(?:find|get) [^,.]{1,60} in)) (?:the|our|my) (?:\\w+ )?${directory}\\b(?! (?:team|project|migration|policy|guide|style|format))`,
  '\\b(?:use|using|call|with|via) (?:the|your) (?:[\\w-]+ ){1,2}(?:tool|mcp server)\\b|\\buse (?:the |your )?tools?\\b',
  `${commandStart}(?:find|get|what(?:['’]s| is)) [^,.]{0,40}\\b${contact}\\b`,
  '(?:^|[，。；：,\\n请先再并去我忙你里中上]|然后|分别)(?:查(?![看重收处岗勤封验]|找[并和]?替换)|搜索?(?!引擎|功能)|检索|抓取)|(?<![检调审排核抽巡自])查(?:一下|一查|出|到)',
  '[从在用](?:公司|我们?的)? ?(?:通讯录|联系人|CRM|ERP|数据库|知识库|系统|网上) ?(?:[里中]的?[^，。]{0,6})?(?:查|找|获?取|拿|调|信息|资料)|根据通讯录|用[^，。]{0,16}工具(?:查|获取|找|来)|调用[^，。]{0,16}工具',
  '的(?:邮箱|电话|手机号|分机号?|联系方式|地址)(?:号码)?是(?:多少|什么)',
);

/** Whether the request says to look something up, or to use a tool or one of the servers. */
export function asksLookUp(wording: string, serverNames: readonly string[]): boolean {
  const instruction = affirmed(instructionOf(wording));
  // A server may be called "files" or "office", so a name counts only where it is used as one.
  const name = `(?:${anyPhrase(serverNames).source})`;
  const namesServer = anyOf(
    `(?:\\b(?:use|using|via|through|from|in|with|ask|call|check) |[用从在]|通过) ?${name}`,
    `${name} ?(?:server|tool|mcp|服务|工具)`,
  );
  return looksUp.test(instruction) || namesServer.test(instruction);
}

/** Whether the request is for work that no fixed recipe can do. */
export function asksSteps(wording: string, attached: { hasSheet: boolean; hasFiles: boolean }): boolean {
  const { hasSheet, hasFiles } = attached;
  const instruction = instructionOf(wording);
  if (asksPerRow(instruction.slice(0, 1000), hasSheet)) return false;
  const isEdit = hasFiles && asksEdit(instruction, hasSheet);
  if (hasCondition(wording, isEdit && hasSheet) || (hasSheet && joinsSheets(instruction))) return true;
  if (hasFiles && editsAndWrites(instruction, hasSheet)) return true;
  // "What is the total? Add it as a last row" wants an answer and an edit.
  const [, ...afterQuestion] = instruction.split(/[?？] ?/);
  if (hasFiles && afterQuestion.some((part) => asksEdit(part, hasSheet))) return true;
  if (makesThenChanges(instruction, isEdit)) return true;
  if (isEdit || (hasFiles && asksConversion(instruction.slice(0, 1000))) || asksAnswer(wording)) return false;
  return worksOnData(wording, attached);
}

export const picture =
  '(?:image|picture|photo|photograph|illustration|logo|icon|drawing|painting|artwork|banner|cartoon|poster)s?';
export const pictureZh = '(?:图片|照片|插[画图]|配图|封面图|海报|图标|头像|漫画|壁纸|logo)';
const wantsPicture = anyOf(
  `${commandStart}(?:generate|create|make|draw|paint|design|produce|give me|i (?:need|want)|add|include|insert)(?: me)? (?:an?|some|two|three|\\d) (?:(?!(?:of|on|about|for|with|to) )[\\w-]+ ){0,3}${picture}(?= (?:of|for|showing|with|that|to|in|on|at|and|about)\\b|$)`,
  `\\b(?:with|including|and|plus) (?:an?|some|two|three|\\d|generated) (?:[\\w-]+ ){0,2}(?:image|picture|illustration|drawing)s?(?= (?:of|for|showing|on|at|in)\\b|$)`,
  `${commandStart}(?:illustrate (?:it|each)|(?:draw|paint)(?: me)? an? (?!conclusion|comparison|line|plan))`,
  `(?:生成|(?<![计规策企动])[画绘]制?|设计|制作|做|配上?|加上?|插入|带)(?:(?!关于|如何|怎么)[^，。]){0,24}${pictureZh}(?=$| |并|放|作为)|配[一几两]?[张幅些]?图|(?:^|[请我])画一?[只幅张个]`,
);
const namesPicture = anyOf(picture, pictureZh);
const isDiagram = anyOf(
  chart.source,
  '\\b(?:diagram|(?:flow)?chart|timeline|table)\\b|(?:流程|架构|结构|甘特|思维导|示意)图|表格?$',
);
const notGenerated =
  /\b(?:attached|uploaded|our|my|this|these|company) (?:\w+ )?(?:logo|image|picture|photo)|\b(?:placeholder|space for)\b|\b(?:add|include|insert) an? logo|\b(?:clear|full|complete|overall|big|better|accurate) picture|(?:附件|上传|这[张些个]|我们?的|公司的?)[^，。]{0,4}(?:图|照片)|[加带入]上?(?:公司)? ?logo|[贴留]照片/i;

/** Whether a picture is to be generated, alone or inside a document. */
export function asksPicture(wording: string): boolean {
  return clausesOf(affirmed(instructionOf(wording))).some((clause) => {
    const asked = wantsPicture.exec(clause)?.[0];
    return asked !== undefined && !notGenerated.test(clause) && (namesPicture.test(asked) || !isDiagram.test(clause));
  });
}
