import { anyPhrase } from '@/lib/core/text';
import { asksForReport } from './genres';
import { anyFormat } from './read-formats';
import { readOutputs } from './read-outputs';

const verb = 'convert|export|merge|combine';
const changesFormat = new RegExp(
  `\\b(?:${verb})\\b[^,.]*\\b(?:to|into|as) (?:an? |one |a single )?\\.?${anyFormat}|(?:转换?|导出|另存)[成为]? ?(?:一[个份])?${anyFormat}`,
  'i',
);
const namesFormat = new RegExp(anyFormat, 'i');
const restyles = /\b(?:reformat|restyle|letterhead)\b|排版|套用/i;
/** Any of these asks for new words, and not for the same ones in another format. */
const rewords =
  /\b(?:summar|translat|shorten|rewrit|rephras|polish|condens|write|draft|prepare|in (?:english|chinese))|\d+[ -]slides?|总结|概括|翻译|精简|改写|润色|提炼|整理|起草|写|做一?[份个成]|[英中]文|\d+ ?页的/i;

const plainWords = new RegExp(
  `${anyFormat}|\\b(?:(?:do not|don['’]t) (?:change|remove|delete) anything|${`please can could would you i me we need want like give make a an the this that these those it them both all
  attached files? documents? docs? sheet report contract slide convert export save turn change print put reformat restyle to into as and then also in on of with for
  use using my our only just should keep same originals? format(?:ting)? layout version copy styles? theme look thanks`.replace(
    /\s+/g,
    '|',
  )})\\b|` +
    '不要?[删改][除动]?(?:任何)?内容|内容不变|这[个份些两]*|请|帮我|帮忙|麻烦|[把将它该的和再并都用按照后]|然后|附件|文件|文档|合同|报告|表格?|(?:转换?|导出|另?存|输出|改)[成为]?|格式|样式|风格|主题|一[下份个]|版本?|只要|我要|排版|原来|[沿套]用|保[持留]|谢谢',
  'gi',
);
const lookWords =
  /\b(?:academic|business|(?:chinese )?official|brand|colou?r|(?:(?:no|without)(?: an?)? )?(?:cover(?: page)?|table of contents|contents page))\b|#[\da-f]{6}|GB\/?T ?9704|公文|红头|学术|论文|商务|主色|品牌色|(?:不要|带|加上?|要有?)?(?:封面|目录)/gi;
const logoWords = /\blogo\b|(?:带|加上?)?(?:公司)?(?:logo|标志|徽标)/gi;
const lenderWords = /\b(?:letterhead|template)\b|(?:公司)?(?:信纸|模板|抬头)/gi;

/** The clauses of a request that say more than which format and look to convert to. */
export function beyondConversion(wording: string, has: { logo: boolean; lender: boolean }): string[] {
  const names = readOutputs(wording).flatMap(({ name }) => name ?? []);
  const naming =
    names.length > 0 ? [anyPhrase(names), /\b(?:named?|call(?:ed)?)\b|保存为?|命名为|文件名[为是]?/gi] : [];
  const known = [
    ...naming,
    lookWords,
    ...(has.logo ? [logoWords] : []),
    ...(has.lender ? [lenderWords] : []),
    plainWords,
  ];
  const saysMore = (clause: string) =>
    /[\p{L}\p{N}]/u.test(known.reduce((rest, words) => rest.replace(words, ' '), clause));
  return wording
    .split(/[，。；;\n]|[,.](?= |$)/)
    .map((clause) => clause.trim())
    .filter(saysMore);
}

/** Whether some clause asks for another format in so many words. */
export function namesConversion(wording: string): boolean {
  return changesFormat.test(wording);
}

/** Whether the request is for the same content in another format or look. */
export function asksConversion(wording: string): boolean {
  if (rewords.test(wording)) return false;
  const beyond = beyondConversion(wording, { logo: true, lender: true });
  if (beyond.length > 0) return namesConversion(wording) && !asksForReport(beyond.join(' '));
  // With nothing else said, "a PDF report" of a sheet is still a report.
  const isNew =
    /\b(?:make|want|need|give)\b.*\b(?:deck|slides?|presentation)\b|(?<!\b(?:th(?:is|e)|my|our) )\breport\b|报告$/i.test(
      wording,
    ) && !namesConversion(wording);
  return !isNew && (namesFormat.test(wording) || restyles.test(wording));
}
