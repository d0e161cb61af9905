import { anyPhrase } from '@/lib/core/text';
import { anyOf, bare, commandStart, instructionOf, makes, makesZh, paper, paperZh, sentencesOf } from './instruction';
import { affirmed, clausesOf, mainObject } from './main-object';
import { asksPerRow } from './read-batch';
import { hasCondition } from './read-condition';
import { asksConversion } from './read-conversion';
import { readCounts } from './read-counts';
import { countFigures } from './read-figures';
import { readFileNames } from './read-file-names';
import { asksEdit } from './read-file-work';
import { readFormats } from './read-formats';
import { readOrder } from './read-order';

const wantsFile = anyOf(
  `${commandStart}(?:${makes}|summari[sz]e|analy[sz]e|convert|export|save|translate|turn|put|draw|plot|chart|fill|rewrite|polish|proofread|report on)\\b`,
  `\\b(?:give me|need|want|like|get|have|with|in|as) an? (?:[\\w-]+ ){0,3}(?:${paper}|chart|graph|table|summary|analysis|overview|plan)\\b`,
  `(?<!谁|怎么|如何|怎样|[里上中面])${makesZh}(?![了的过得])|(?:^|[，。,请我并再]|帮忙)(?:分析|总结|汇总|概括|翻译|整理|润色|画)|转[成为换]|导出|保存|(?:给我|要|来)一?[份张]|的 ?${paperZh}[。]?$`,
);
const asksToBeTold = anyOf(
  '^(?:(?:tell|show) (?:me|us)|let me know|count|calculate|compute|work out|add up|sum up the|find out|check (?:if|whether))\\b',
  "^(?:how (?:many|much)|which|(?:what|who|when|where|why|how)(?:['’]?s| (?:is|are|was|were|do|does|did|has|have|had)))\\b",
  '告诉我|^(?:算(?:一?下|算|出)|计算(?!机)|数(?:一?下|一?数))|多少|哪[个些位一几里天家种年月]|是谁|谁[的是最]|是什么|有没有|是不是|几[个位人天条行次名]',
);
const asksPolitely = /^(?:please )?(?:can|could|would|will) (?:you|i|we)\b|能不能|能否|[能以]帮|[好行以]吗/i;

/** Whether the request wants to be told something, and asks for no file, report or edit. */
export function asksAnswer(wording: string): boolean {
  const instruction = affirmed(instructionOf(wording));
  const isAsked =
    clausesOf(instruction).some((clause) =>
      asksToBeTold.test(bare(clause).replace(/^.{0,200}? and (?=tell me)/i, '')),
    ) ||
    sentencesOf(instructionOf(wording)).some((sentence) => /[?？吗]$/.test(sentence) && !asksPolitely.test(sentence));
  if (!isAsked || wantsFile.test(instruction) || readCounts(wording).length > 0) return false;
  const commands = clausesOf(instruction).filter((clause) => !asksToBeTold.test(bare(clause)));
  const isEdit =
    commands.some((clause) => !/[了吗]/.test(clause) && asksEdit(clause, true)) && !isSortedAnswer.test(instruction);
  return !isEdit && readFormats(commands.filter((clause) => !/\.[a-z]/i.test(clause)).join(', ')).length === 0;
}
const isSortedAnswer = /^(?:which|who)\b|哪些|谁/i;

const directory =
  '(?:address book|contacts?(?: list)?|directory|crm|erp|database|knowledge base|wiki|calendar|(?:hr|ticket\\w*) system|web|internet)';
const looksUp = anyOf(
  `${commandStart}(?:look (?:\\S+ ){0,4}up|lookup|search|fetch|retrieve|query|google|browse)\\b(?! (?:and replace|engine))|\\blooking up\\b`,
  `\\b(?:from|in|using|use|check|via|consult) (?:the|our|my) (?:\\w+ )?${directory}\\b(?! (?:team|project|migration|system rollout|policy|guide|style|format))`,
  '\\b(?:use|using|call|with|via) (?:the|your|an?) (?:[\\w-]+ ){1,2}(?:tool|mcp server)\\b|\\buse (?:the |your )?tools?\\b',
  `${commandStart}(?:find|get) [^,.]{0,40}\\b(?:e-?mail address|phone|address|contact details|extension|['’]s e-?mail)`,
  '(?:^|[，。；：,\\n请先再并去我忙你里中上]|然后|分别)(?:查(?![看重收处岗勤封验]|找[并和]?替换)|搜索?(?!引擎)|检索|抓取)|查(?:一下|一查|出|到)(?<![检调审排核抽巡]查..?)',
  '[从在用](?:公司|我们?的)? ?(?:通讯录|联系人|CRM|ERP|数据库|知识库|系统|网上) ?(?:[里中]|查|找|获取)|(?:调用|使用|用)[^，。]{0,16}工具(?:查|获取|找|来)|调用[^，。]{0,16}工具',
);

/** Whether the request says to look something up, or to use a tool or one of the servers. */
export function asksLookUp(wording: string, serverNames: readonly string[]): boolean {
  const instruction = affirmed(instructionOf(wording));
  if (looksUp.test(instruction)) return true;
  // A server may be called "files" or "office", so a name counts only where it is used as one.
  const name = `(?:${anyPhrase(serverNames).source})`;
  return anyOf(
    `(?:\\b(?:use|using|via|through|from|in|on|with|ask|call|check) |[用从在]|通过) ?${name}`,
    `${name} ?(?:server|tool|mcp|服务|工具)`,
  ).test(instruction);
}

const later = '(?:\\b(?:then|after that|afterwards|next|finally|once (?:it is|that is|done)[^,.]{0,12}),? )';
const laterZh = '(?:然后|之后|随后|接着|最后|[完好成]后|再)[，,]?再?';
const changesAfter = anyOf(
  `${later}(?:(?:re)?open|replace|change|edit|modify|update|rename|delete|remove|append|(?:add|insert) [^,.]{1,60} (?:to|in|into|at the end of) (?:it|that|the (?:same )?(?:file|document|end)|\\S+\\.[a-z]{2,4}))\\b(?! it (?:to|into) (?:an? )?(?:pdf|word))`,
  `${laterZh}(?:[把将][^，。]{1,40}(?:改[成为](?! ?(?:pdf|word|ppt))|替换|换成|删)|打开|修改|编辑|替换|删[除掉]|追加|[在往向][^，。]{1,20}(?:追加|添加|插入|加[上入一]))`,
);
const makesAny = anyOf(`${commandStart}${makes} `, makesZh);
const makesNewPaper = anyOf(
  `${commandStart}(?:${makes}|give me) (?:me )?an? (?!(?:pdf|word|copy)(?: file| doc\\w*| copy| version|$|[,.]| of))(?:[\\w-]+ ){0,3}(?:${paper}|(?:summary|note)(?= (?:of (?:the|what|your) change|to \\w+ about)))\\b`,
  `(?:^|[，。；,并再]|然后|另外|同时)${makesZh}一?[份封个篇](?! ?(?:pdf|word) ?(?:文[件档]|版|$|[，。]))[^，。]{0,20}(?:${paperZh}|说明)(?![行列页])`,
);
const changesOriginal = anyOf(
  `${commandStart}(?:update|edit|fix|correct|sort|(?:add|append) [^,.]{1,40} to) (?:the|this|my) (?:original|attached|(?:spread)?sheet|workbook)\\b`,
  '(?:修改|更新)原?(?:表格?|附件|原文件)|在原(?:表|文件)[^，。]{0,10}[加改删]',
);

function editsAndWrites(instruction: string, hasSheet: boolean): boolean {
  const made = makesNewPaper.exec(instruction);
  if (!made) return false;
  return asksEdit(instruction.slice(0, made.index), hasSheet) || changesOriginal.test(instruction);
}

const tableObject =
  /\b(?:table|list|ranking|leaderboard|workbook|spreadsheet|sheet|excel(?: file)?|xlsx)$|(?:(?<![报图代发])表格?|名单|清单|排名|排行榜?|工作簿|excel ?(?:文件)?|\.xlsx)$/i;
const intoTable = anyOf(
  '\\b(?:in|into|as|with|containing) an? (?:[\\w-]+ ){0,2}(?:table|spreadsheet|workbook)\\b(?! of contents)',
  `${commandStart}(?:list|rank|tabulate|extract)\\b`,
  '(?:[列做理]成|放[到进入在]|写入|[用含])[^，。]{0,8}(?:表格|excel)|列出|列个表',
);
const reportWords =
  /\b(?:report|analy[sz]e|analysis|summari[sz]e|deck|slides|presentation)\b|报告|报表|分析|汇报|[日周月季年]报|PPT/i;
const calculates = anyOf(
  '\\b(?:calculat(?:e|ing)|comput(?:e|ing)|work(?:ing)? out|add(?:ing)? up|sum (?:them|these)|total them)\\b',
  '\\b(?:with|and|includ\\w+|show\\w*|giv\\w+|add|plus) (?:the|an?|their) (?:grand |line )?(?:total|sum|average|subtotal|difference|growth rate)s?(?: (?:cost|price|amount|row|due))?(?= ?(?:[,.;:]|$|and |at |in |for ))',
  '\\b(?:invoice|quot(?:e|ation)|receipt)\\b[^\\n]{0,120}\\d[^\\n]{0,30}(?: at | ?[x×@] ?)[$€£¥]?\\d',
  '计算(?!机)|算(?:出|一下|算|好)|求和|(?:合计|总[计价额分]|总金额|平均[分值数]|增长率)(?![^，。]{0,4}\\d)|(?:报价单|发票|账单)[^\\n]{0,80}单价',
);
const chart =
  /(?<!\b(?:org|organi[sz]ation(?:al)?|flow|gantt|seating) )\b(?:chart|graph|plot)s?\b|图表|(?:柱[状形]|条形|折线|饼状?|趋势|曲线|对比)图/i;
const sheets = '(?:sheets|spreadsheets|files|workbooks|tables|lists|csvs)';
const joinsSheets = anyOf(
  `\\b(?:compare|join|match|reconcile|cross-?(?:check|reference)|vlookup|differences? between)\\b[^.]{0,30}\\b(?:two|three|both|these|attached) (?:\\w+ )?${sheets}\\b`,
  `\\b(?:merge|combine)\\b[^.]{0,30}\\b${sheets}\\b[^.]{0,30}\\b(?:by|on) `,
  // The files' names are gone, and have left the words that stood between them.
  '\\b(?:compare|join|match|reconcile|merge) (?:and|with|to|against)\\b|\\bbut not in ?(?:$|[.,?])',
  '(?:对比|比较|比对|核对|匹配|关联)[^，。]{0,6}[两三几][个份张][^，。]{0,6}(?:表|文件|名单|excel)|[两三几][个份张][^，。]{0,6}(?:表|文件|名单|excel)[^，。]{0,12}(?:对比|比较|比对|核对|匹配|关联|差异|不同|不一致|按[^，。]{1,8}合并)',
  '按[^，。]{1,8}合并[^，。]{0,2}[两三几][个份张]|(?:对比|比较|比对|核对) [和与]',
);

function makesTable(instruction: string, wording: string, { hasSheet, hasFiles }: Attached): boolean {
  const isObject =
    tableObject.test(mainObject(instruction)) ||
    readFileNames(instruction).some(({ name, role }) => role === 'output' && /\.xlsx$/i.test(name));
  if (hasSheet) return !reportWords.test(instruction) && (isObject || intoTable.test(instruction));
  const isSorted = readOrder(wording).length > 0;
  const hasData = countFigures(wording) >= 3;
  if (isObject) return hasFiles || hasData || (isSorted && /[:：][^:：]*[,，、\n][^:：]*$/.test(wording.slice(-400)));
  return isSorted && (hasData || (hasFiles && intoTable.test(instruction)));
}

interface Attached {
  hasSheet: boolean;
  hasFiles: boolean;
}

/** Whether the request is for work that no fixed recipe can do. */
export function asksSteps(wording: string, attached: Attached): boolean {
  const { hasSheet, hasFiles } = attached;
  const instruction = instructionOf(wording);
  if (asksPerRow(instruction, hasSheet)) return false;
  const isEdit = hasFiles && asksEdit(instruction, hasSheet);
  if (hasCondition(wording, isEdit && hasSheet)) return true;
  if (hasSheet && joinsSheets.test(instruction)) return true;
  if (hasFiles && editsAndWrites(instruction, hasSheet)) return true;
  const made = instruction.search(makesAny);
  const isMadeFirst =
    made >= 0 && !(hasFiles && asksEdit(instruction.slice(0, made + 40).split(/[,，]/)[0] ?? '', hasSheet));
  if (isMadeFirst && changesAfter.test(instruction.slice(made))) return true;
  if (isEdit || (hasFiles && asksConversion(instruction)) || asksAnswer(wording)) return false;
  const wanted = affirmed(instruction);
  if (makesTable(wanted, wording, attached)) return true;
  return !hasSheet && countFigures(wording) >= 2 && (calculates.test(wanted) || chart.test(wanted));
}

const picture =
  '(?:image|picture|photo|photograph|illustration|logo|icon|drawing|painting|artwork|banner|cartoon|poster)s?';
const pictureZh = '(?:图片|照片|插[画图]|配图|封面图|海报|图标|头像|漫画|壁纸|logo)';
const wantsPicture = anyOf(
  `${commandStart}(?:generate|create|make|draw|paint|design|produce|give me|add|include|insert)(?: me)? (?:an?|some|two|three|\\d) (?:[\\w-]+ ){0,3}${picture}(?= (?:of|for|showing|with|that|to|in|on|at|and|about)\\b|[,.:;!?]|$)`,
  `\\b(?:with|including|and|plus) (?:an?|some|two|three|\\d|generated) (?:[\\w-]+ ){0,2}(?:image|picture|illustration|drawing)s?(?= (?:of|for|showing|on|at|in)\\b|[,.;!?]|$)`,
  `${commandStart}(?:illustrate (?:it|each)|(?:draw|paint)(?: me)? an? (?!conclusion|comparison|table|line|plan))`,
  `(?:生成|[画绘]制?|设计|制作|做|配上?|加上?|插入|带)[^，。]{0,24}${pictureZh}(?=$|[，。；,！ ]|并|放|作为|的(?:PPT|文|报告|通知))|配[一几两]?[张幅些]?图|(?:^|[，。请我])画一?[只幅张个]`,
);
const notGenerated = anyOf(
  chart.source,
  '\\b(?:diagram|flowchart|timeline|table)\\b|(?:流程|架构|结构|甘特|思维导|示意)图|表格',
);
const ownPicture =
  /\b(?:attached|uploaded|our|my|this|these|company) (?:\w+ )?(?:logo|image|picture|photo)|\b(?:placeholder|space for)\b|(?:附件|上传|这[张些个]|我们?的|公司的?)[^，。]{0,4}(?:图|照片|logo)|[加带]上? ?logo|\b(?:add|include|insert) an? logo/i;

/** Whether a picture is to be generated, alone or inside a document. */
export function asksPicture(wording: string): boolean {
  return clausesOf(affirmed(instructionOf(wording))).some((clause) => {
    const asked = wantsPicture.exec(clause);
    if (!asked || ownPicture.test(clause)) return false;
    const isOfAnyKind = !anyOf(picture, pictureZh).test(asked[0]);
    return !(isOfAnyKind && notGenerated.test(clause));
  });
}
