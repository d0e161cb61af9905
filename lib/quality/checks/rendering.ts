import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import { clip, lettersOf } from '@/lib/core/text';
import { textsIn } from '@/lib/documents/texts-in';
import type { Document } from '@/lib/documents/tree';
import { decide, problemIn } from '../check';
import { type Passage, textOf } from '../passages';

/** What a writer reports when text is in the file but cannot be seen. */
const hidesText = ['missing_glyphs', 'slide_overflow'];

/** `error` is why the file would not open, or null when it did. */
export function checkOpens(filename: string, error: string | null, language: Language): Check {
  const expected = {
    en: 'The saved file reopens and its parts are whole.',
    zh: '保存后的文件可以重新打开，结构完整。',
  };
  const fix = { en: 'Try another format, and report this fault.', zh: '请换一种格式，并反馈此问题。' };
  const problems = error === null ? [] : [problemIn(language, { expected, found: error, where: null, fix })];
  const fail = { en: `${filename} does not open`, zh: `无法打开 ${filename}` };
  return decide({ id: 'opens', dimension: 'structure', pass: expected, fail }, problems, language);
}

/** Text that is in the tree but not in the bytes is a writer's fault, which no rewrite can mend. */
export function checkRendering(
  { document, notices }: { document: Document; notices: readonly Notice[] },
  passages: readonly Passage[],
  language: Language,
): Check {
  const expected = { en: 'Everything that was written is in the saved file.', zh: '撰写的内容全部保存在文件中。' };
  const fix = { en: 'Use another format, such as Word.', zh: '请改用 Word 等其他格式。' };
  const saved = lettersOf(textOf(passages));
  const lost = [document.title, ...document.blocks.flatMap(textsIn)].filter((text) => !saved.includes(lettersOf(text)));
  const unseen = notices.filter(({ code }) => hidesText.includes(code)).map(({ message }) => message);
  const problems = [...unseen, ...lost.map((text) => clip(text, 60))].map((found) =>
    problemIn(language, { expected, found, where: null, fix }),
  );
  const fail = { en: 'The saved file lacks some text', zh: '文件中缺少部分内容' };
  return decide({ id: 'rendering', dimension: 'structure', pass: expected, fail }, problems, language);
}
