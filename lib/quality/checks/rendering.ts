import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import type { Degraded } from '@/lib/core/task';
import { clip, lettersOf } from '@/lib/core/text';
import { textsIn } from '@/lib/documents/texts-in';
import type { Document } from '@/lib/documents/tree';
import { losesContent } from '@/lib/documents/write/write-document';
import { decideFound } from '../check';

/** `error` is why the file would not open, or null when it did. */
export function checkOpens(filename: string, error: string | null, language: Language): Check {
  const expected = {
    en: 'The saved file reopens and its parts are whole.',
    zh: '保存后的文件可以重新打开，结构完整。',
  };
  const fix = { en: 'Try another format, and report this fault.', zh: '请换一种格式，并反馈此问题。' };
  const fail = { en: `${filename} does not open`, zh: `无法打开 ${filename}` };
  return decideFound(
    { id: 'opens', dimension: 'structure', pass: expected, fail },
    error === null ? [] : [error],
    fix,
    language,
  );
}

/** A file in another format than the one asked for never passes. */
export function checkFormat(
  { format, degraded }: { format: string; degraded: Degraded | null },
  language: Language,
): Check[] {
  if (!degraded) return [];
  const { from, reason } = degraded;
  const expected = { en: `A .${from} file`, zh: `.${from} 文件` };
  const fix = { en: 'Run "octavo doctor", and report this fault.', zh: '请运行 octavo doctor，并反馈此问题。' };
  const fail = {
    en: `The .${from} writer failed, so the text is delivered as .${format}`,
    zh: `未能生成 .${from} 文件，内容改以 .${format} 交付`,
  };
  return [
    decideFound(
      { id: 'format', dimension: 'structure', required: true, pass: expected, fail },
      [reason],
      fix,
      language,
    ),
  ];
}

/** The texts of the tree whose letters are not in the saved text. */
export function textsMissing(document: Document, savedText: string): string[] {
  const { title, subtitle = '', issuer = '', reference = '', blocks } = document;
  const saved = lettersOf(savedText);
  // Each is looked for from where the last one stood, or a long file would take quadratic time.
  let from = 0;
  return [issuer, reference, title, subtitle, ...blocks.flatMap(textsIn)].filter((text) => {
    const letters = lettersOf(text);
    const ahead = saved.indexOf(letters, from);
    const at = ahead < 0 ? saved.indexOf(letters) : ahead;
    if (at >= 0) from = at;
    return at < 0;
  });
}

/** Text that is in the tree but not in the bytes is a writer's fault, which no rewrite can mend. */
export function checkRendering(missing: readonly string[], notices: readonly Notice[], language: Language): Check {
  const expected = { en: 'Everything that was written is in the saved file.', zh: '撰写的内容全部保存在文件中。' };
  const fix = { en: 'Use another format, such as Word.', zh: '请改用 Word 等其他格式。' };
  const unseen = notices.filter(losesContent).map(({ message }) => message);
  const found = [...unseen, ...missing.slice(0, 50).map((text) => clip(text, 60))];
  const fail = { en: 'The saved file lacks some of its content', zh: '文件中缺少部分内容' };
  return decideFound({ id: 'rendering', dimension: 'structure', pass: expected, fail }, found, fix, language);
}
