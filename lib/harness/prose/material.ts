import type { Notice } from '@/lib/core/notice';
import { keywordsOf } from '@/lib/core/text';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { Brief } from '../brief';

export type Material = Pick<Brief, 'texts' | 'materialTokens' | 'language'>;

function sourceText({ texts }: Material): string {
  return texts.map(({ filename, text }) => `# ${filename}\n${text.trim()}`).join('\n\n');
}

/** The lines that bear most on the subject, in their own order, with each gap marked. */
function excerpt(text: string, subject: string, tokens: number): string {
  const wanted = keywordsOf(subject);
  const pieces = (text.match(/[^\n]{1,600}/gu) ?? []).map((line, index) => {
    const lower = line.toLowerCase();
    return { line, index, score: wanted.filter((word) => lower.includes(word)).length };
  });
  let room = tokens;
  const kept = pieces
    .toSorted((a, b) => b.score - a.score)
    .filter(({ line }) => {
      room -= estimateTokens(line) + 3;
      return room >= 0;
    })
    .sort((a, b) => a.index - b.index);
  return kept
    .map(({ line, index }, at) => ((kept[at - 1]?.index ?? -1) === index - 1 ? line : `[…]\n${line}`))
    .join('\n');
}

function wholeMaterial(brief: Material, findings: string): string {
  return [findings, sourceText(brief)].filter(Boolean).join('\n\n');
}

/** The whole text when one prompt can carry it, else the parts that bear on `subject`. */
export function fitToPrompt(text: string, subject: string, { materialTokens }: Material): string {
  return estimateTokens(text) <= materialTokens ? text : excerpt(text, subject, materialTokens);
}

/** The findings and attached texts for one prompt. */
export function materialFor(brief: Material, findings: string, subject: string): string {
  return fitToPrompt(wholeMaterial(brief, findings), subject, brief);
}

export function excerptNotices(brief: Material, findings: string): Notice[] {
  if (estimateTokens(wholeMaterial(brief, findings)) <= brief.materialTokens) return [];
  const message = {
    en: 'The material is longer than the model can read at once, so each part was written from the passages closest to it.',
    zh: '材料超出了模型一次能读取的长度，各部分依据与其最相关的段落撰写。',
  }[brief.language];
  return [{ code: 'excerpted', message }];
}
