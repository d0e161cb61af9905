import { type OutputFormat, outputFormats } from '@/lib/core/formats';

const names: Record<OutputFormat, string> = {
  docx: 'word|docx',
  pdf: 'pdf',
  pptx: 'powerpoint|pptx?',
  md: 'markdown|md',
  txt: 'plain text|txt|纯文本',
};
const anyName = `(?:${Object.values(names).join('|')})`;

// A name counts only where it is asked for, so "a 300 word note" and "a guide to PowerPoint" choose nothing.
const askedFor = new RegExp(
  [
    `(?:\\b(?:as|into|(?:export|save|output|deliver|it) (?:to|in)|format:?) (?:an? |both )?|(?:[成为出份个用要]|格式[:：]?) ?)\\.?${anyName}(?![a-z]| (?:of|on)\\b| ?的?(?:使用|教程))(?:(?:,? (?:and|or)(?: as)?|,| ?[和与及、]) ?(?:an? |一份)? ?${anyName}(?![a-z]))*`,
    `(?<![a-z]|\\d[ -])${anyName} ?(?:(?:file|format|version|doc|document|report)\\b|格式|文件|文档|版|报告)`,
    `\\.(?:docx|pdf|pptx|md|txt)\\b`,
    `(?:\\bin |[,，(（] ?)${anyName}[.。)）]?\\s*$`,
  ].join('|'),
  'gi',
);
const deck =
  /\b(?:slides?|slide deck|deck|(?:an?|the) (?:\w+ )?presentation(?! skills))\b|幻灯片|演示文稿|(?<![a-z])PPT(?![a-z]| ?的?(?:使用|教程|技巧))/i;

/** The formats that a request asks for in so many words. */
export function readFormats(wording: string): OutputFormat[] {
  const mentions = wording.match(askedFor)?.join(' ') ?? '';
  const named = outputFormats.filter((format) =>
    new RegExp(`(?<![a-z])(?:${names[format]})(?![a-z])`, 'i').test(mentions),
  );
  return named.length === 0 && deck.test(wording) ? ['pptx'] : named;
}
