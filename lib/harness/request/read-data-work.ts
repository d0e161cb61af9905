import { anyOf, commandStart, instructionOf } from './instruction';
import { affirmed, mainObject } from './main-object';
import { countFigures, countListed } from './read-figures';
import { readFileNames } from './read-file-names';
import { readOrder } from './read-order';

const sheets = '(?:sheets|spreadsheets|files|workbooks|tables|lists|csvs)';
const sheetsZh = '[两三几][个份张][^，。]{0,6}(?:表|文件|名单|excel)';
const comparesZh = '(?:对比|比较|比对|核对|匹配|关联)';
const joins = anyOf(
  `\\b(?:compare|join|match|reconcile|cross-?(?:check|reference)|vlookup|differences? between)\\b[^.]{0,30}\\b(?:two|three|both|these|attached) (?:\\w+ )?${sheets}\\b`,
  `\\b(?:merge|combine)\\b[^.]{0,30}\\b${sheets}\\b[^.]{0,30}\\b(?:by|on) `,
  // The files' names are gone, and have left the words that stood between them.
  `${commandStart}(?:compare|join|match|reconcile) (?:and|with|to|against)(?: ?[,.?]| ?$| (?:and|by|on)\\b)|\\bbut not in ?(?:$|[.,?])|${comparesZh} [和与](?: |$)`,
  `${comparesZh}[^，。]{0,6}${sheetsZh}|${sheetsZh}[^，。]{0,12}(?:${comparesZh}|差异|不同|不一致|按[^，。]{1,8}合并)|按[^，。]{1,8}合并[^，。]{0,2}${sheetsZh}`,
);

/** Whether several sheets are to be compared or joined. */
export const joinsSheets = (instruction: string): boolean => joins.test(instruction);

const tableObject =
  /\b(?:table|list|ranking|leaderboard|workbook|spreadsheet|sheet|excel(?: file)?|xlsx)$|(?:(?<![报图代发])表格?|名单|清单|排名|排行榜?|工作簿|excel ?(?:文件)?)$/i;
const intoTable = anyOf(
  '\\b(?:in|into|as|with|containing) an? (?:[\\w-]+ ){0,2}(?:table|spreadsheet|workbook)\\b(?! of contents)',
  `${commandStart}(?:list|rank|tabulate|extract)\\b`,
  '(?:[列做理]成|放[到进入在]|写入|[用含])[^，。]{0,8}(?:表格|excel)|列出|列个表',
);
// Made from a text, these are pieces of writing.
const proseList = /\b(?:list|(?:fact|cheat) sheet)$|清单$/i;
const extracts = /\b(?:extract|pull|collect)\b|提取|摘出/i;
const reportWords =
  /\b(?:report|analy[sz]e|analysis|summari[sz]e|deck|slides|presentation|insights|findings)\b|报告|报表|分析|汇报|总结|[日周月季年]报|PPT/i;
const calculates = anyOf(
  `${commandStart}(?:calculate|compute|work out|add up|(?:sum|total|add) (?:them|these))\\b|\\b(?:calculating|computing the|working out|adding up)\\b`,
  '\\b(?:invoice|quot(?:e|ation)|receipt)\\b[^\\n]{0,120}\\d[^\\n]{0,30}(?: at | ?[x×@] ?)[$€£¥]?\\d',
  '(?:^|[，。；：,\\n请并再先我]|自动|然后)(?:计算(?![机方公规])|算)|算出|求和|(?:报价单|发票|账单)[^\\n]{0,80}单价',
);
const addsTotal = anyOf(
  '\\b(?:with|and|includ\\w+|show\\w*|giv\\w+|add|plus) (?:the|an?|their) (?:grand |line )?(?:total|sum|average|subtotal|difference|growth rate)s?(?: (?:cost|price|amount|row|due))?(?= ?(?:[,.;:]|$|and |at |in |for ))',
  '(?:给出|附上?|加上?|包[含括]|列出|写[上出]|[含带和])(?:一行)?(?:合计|总[计价额分]|总金额|平均[分值数]|增长率)(?![^，。]{0,4}\\d)',
);
export const chart =
  /(?<!\b(?:org|organi[sz]ation(?:al)?|flow|gantt|seating) )\b(?:chart|graph|plot)s?\b|图表|(?:柱[状形]|条形|折线|饼状?|趋势|曲线|对比)图/i;
const listsItems = /[:：][^:：]*[,，、\n][^:：]*$/;

/** Whether a table, a sum or a chart is to be made from data that is attached or typed in, and not as a standard report. */
export function worksOnData(
  wording: string,
  { hasSheet, hasFiles }: { hasSheet: boolean; hasFiles: boolean },
): boolean {
  const wanted = affirmed(instructionOf(wording));
  const isTable =
    tableObject.test(mainObject(wanted)) ||
    readFileNames(wanted).some(({ name, role }) => role === 'output' && /\.xlsx$/i.test(name));
  const isSorted = readOrder(wording).length > 0;
  if (hasSheet) return !reportWords.test(wanted) && (isTable || isSorted || intoTable.test(wanted));

  const listed = countListed(wording);
  const hasTable = isTable || intoTable.test(wanted);
  const isProse = proseList.test(mainObject(wanted));
  if (hasFiles && hasTable && ((isTable && !isProse) || isSorted || extracts.test(wanted))) return true;
  if (listed >= 3 && (isTable || isSorted)) return true;
  if (hasTable && isSorted && listsItems.test(wording.slice(-400))) return true;
  if (listed >= 2 && chart.test(wanted)) return true;
  // A written table adds up its own column.
  return countFigures(wording) >= 2 && (calculates.test(wanted) || (!isTable && addsTotal.test(wanted)));
}
