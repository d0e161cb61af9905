import { anyOf, fileExtension, makes, makesZh, naming, paper } from './instruction';

export interface FileMention {
  name: string;
  /** Null for a name that is only mentioned. */
  role: 'output' | 'source' | null;
}

const saves = `(?:(?:保存|另存|存储?|输出|导出|转换?)[为成到至入在]|写[入到进成]|放[到入进在]|(?:整理|汇总|合并|做)[成到为]|${naming})`;
const reads =
  '(?:读取?|打开|根据|基于|依据|参[考照]|按照|修改|编辑|更新|分析|总结|翻译|查看|对比|比较|合并|统计|[把将从在用给])';
const lastSaves = new RegExp(`^.*${saves}`, 'i');
const firstVerb = new RegExp(
  `^.*?(?:${makesZh}|导出|保存)(?:一?[份个篇封张])?(?=.)|^(?:请|帮我|先|再|然后|并)*${reads}(?:一下)?|^[和与及]|(?<=^[^和与及]{0,3}(?:文档|文件|表))[和与及]`,
  'i',
);
const spacedName =
  /\b(?:save\w*(?: \w+){0,3} as|named|called|(?:name|call) it) ((?:(?!(?:an?|the|in|to|as|and|file|under|with|word|excel|pdf) )[\p{L}\d&_-]+ ){1,4})$/iu;

const inEnglish = '(?: (?:an?|the|new|word|excel|file|document|workbook|sheet|deck)){0,4}:? ?$';
const inChinese = '(?:一?[份个篇封张])?(?:新的?)? ?(?:word|excel)? ?(?:文件|文档|表格)?[：:]? ?$';
const asOutput = anyOf(
  `(?:${naming}|\\b(?:${makes}|output|export|save|give me))${inEnglish}`,
  `\\b(?:sav(?:e|ed|ing)|export|output|store|convert|turn|merge|combine)\\b[^,;]{0,80} (?:as|to|in|into|under)${inEnglish}`,
  `\\b(?:${makes}|put|list|summari[sz]e|translate)\\b[^;]{0,100} (?:as|into)${inEnglish}`,
  `\\b(?:write|put)(?: (?:it|them|this|that|(?:the \\w+ )?X)| (?:the|an?)(?: \\w+)? (?:results?|answers?|totals?|output|table|list|report|memo|summary))? (?:to|in)${inEnglish}`,
  `\\b${makes} (?:.{0,160}(?:,|\\band) )?an? (?:(?!(?:of|on|from|about|using|for|to|in)\\b)[\\w-]+ ){0,3}(?:${paper}|sheet|summary|table)(?:,? \\(?|: )$`,
  '(?:->|→|=>) ?$',
  `\\b${makes} (?:\\w+ ){1,3}(?:files|documents): $`,
  `(?:${saves}|${makesZh}|导出|保存)${inChinese}|存[到在][^，。]{1,8}[的下] ?$`,
  `${makesZh}[^，。]{0,30}(?:文件|文档|报告|表格?|PPT|纪要|通知)[：:（(]? ?$`,
);
const asSource = anyOf(
  `\\b(?:read|open|load|from|using|use|based on|according to|edit|update|change|modify|fix|revise|summari[sz]e|analy[sz]e|translate|convert|turn|reply to|compare|merge|combine|sort|filter|check|review|proofread|take|look at|(?:summary|analysis) of|report on|in)${inEnglish}`,
  `\\b(?:add|append|insert)\\b[^,;]{0,80} (?:to|into)${inEnglish}`,
  `${reads}(?:一下)?${inChinese}`,
);
const joins = /^ ?(?:,|,? ?(?:and|with|&)|[、，和与及]|以及) ?$/i;

/** The name that ends a text, and where it starts. Chinese puts no space between a name and the words before it. */
function nameEnding(text: string, isQuoted: boolean): { name: string; start: number } {
  const open = text.lastIndexOf('“');
  if (isQuoted && open >= 0) return { name: text.slice(open + 1), start: open };
  const word = text.split(/[\s，。；、！？：,;（(“”]|:(?![\\/])/).at(-1) ?? '';
  const before = text.slice(0, text.length - word.length);
  const saved = lastSaves.exec(word)?.[0];
  const isApart = asOutput.test(before) && saved === undefined;
  const rest = isApart ? word : word.slice((saved ?? firstVerb.exec(word)?.[0] ?? '').length);
  const latin = /(?<=\p{Script=Han})[a-z][\w.-]{2,}\.\w+$/u.exec(rest)?.[0];
  const isDescribed = latin && (/(?:的|文件|文档)$/.test(rest.slice(0, -latin.length)) || !(isApart || saved));
  const name = (spacedName.exec(before)?.[1] ?? '') + rest;
  return { name: isDescribed ? latin : name.replace(/^一[份个]/, ''), start: text.length - name.length };
}

function roleOf(before: string, after: string): FileMention['role'] {
  if (asOutput.test(before) || (/在 ?“?$/.test(before) && /^”? ?[里中]写/.test(after))) return 'output';
  return asSource.test(before) ? 'source' : null;
}

/** The file names in an instruction, in order and without their folders. */
export function readFileNames(instruction: string): FileMention[] {
  const files: FileMention[] = [];
  let previousEnd = 0;
  for (const { 0: extension, index } of instruction.matchAll(new RegExp(fileExtension, 'gi'))) {
    const end = index + extension.length;
    const from = Math.max(previousEnd, end - 200);
    const isQuoted = instruction[end] === '”';
    const { name, start } = nameEnding(instruction.slice(from, end), isQuoted);
    const lead = instruction.slice(Math.max(0, from + start - 200), from + start);
    const said = roleOf(lead, instruction.slice(end, end + 6));
    const isListed = joins.test(instruction.slice(previousEnd, from + start));
    const filename = name.split(/[/\\]/).at(-1) ?? '';
    previousEnd = end + (isQuoted ? 1 : 0);
    if (filename.length > extension.length && !/[{}*…]|:\/\//.test(name))
      files.push({ name: filename, role: isListed ? (files.at(-1)?.role ?? said) : said });
  }
  return files;
}
