import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import type { Loss } from '@/lib/documents/read/reader';
import { decideFound } from '../check';

/** `of` names the file, where there are several. */
type FileLoss = Loss & { of?: string };

const describe = ({ of, message }: FileLoss, language: Language): string =>
  `${of ? `${of}${{ en: ': ', zh: '：' }[language]}` : ''}${message[language]}`;

export function lossNotices(losses: readonly FileLoss[], language: Language): Notice[] {
  return losses.map((loss) => ({
    code: loss.isContent ? 'lost_content' : 'lost_look',
    message: describe(loss, language),
  }));
}

/** A look that is lost is only listed. Lost words, figures or pictures need review. */
export function checkLosses(losses: readonly FileLoss[], language: Language): Check {
  const pass = { en: 'All of the original’s content was read.', zh: '原文件的内容已全部读取。' };
  const fix = { en: 'Compare it with the original.', zh: '请与原文件对照。' };
  const found = losses.filter(({ isContent }) => isContent).map((loss) => describe(loss, language));
  const fail = { en: 'Some of the original may be missing or misread', zh: '原文件的部分内容可能缺失或有误' };
  return decideFound({ id: 'losses', dimension: 'completeness', required: true, pass, fail }, found, fix, language);
}
