import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';

const ruledBlank = '________';

/** Rules a blank at each `[[label]]`, or each match of `pattern`. Those in `keep` only look like placeholders. */
export function ruleBlanks(
  markdown: string,
  { pattern = /\[\[[^\][\n]+\]\]/g, keep = [] }: { pattern?: RegExp; keep?: readonly string[] } = {},
): { markdown: string; labels: string[] } {
  const labels: string[] = [];
  const ruled = markdown.replace(pattern, (placeholder: string, at: number) => {
    if (keep.includes(placeholder.replaceAll('\\', ''))) return placeholder;
    // [text](address) is a link.
    if (/^\((?:http|mailto)/.test(markdown.slice(at + placeholder.length))) return placeholder;
    labels.push(placeholder.replace(/^[[{【（(]+|[\]}】）)]+$/g, '').trim());
    return ruledBlank;
  });
  return { markdown: ruled, labels };
}

export function blanksNotice(labels: readonly string[], language: Language): Notice[] {
  if (labels.length === 0) return [];
  const list = joinList([...new Set(labels)], language);
  return [
    { code: 'blanks', message: { en: `Blanks to fill in: ${list}.`, zh: `请填写文中的空白：${list}。` }[language] },
  ];
}
