import { OctavoError } from '@/lib/core/errors';
import type { Phrase } from '@/lib/core/language';
import { clip } from '@/lib/core/text';
import type { Brief } from '../brief';
import type { Run } from '../run';
import type { AgentWork } from './assignment';
import { checkDelivery, closingWords, wasRefused } from './check-work';
import { giveUp } from './fresh-starts';

const lacks: Record<Brief['wants'], Phrase> = {
  file: { en: 'No file was made.', zh: '未能生成文件。' },
  answer: { en: 'The model gave no answer.', zh: '模型没有给出答复。' },
  either: { en: 'The model made no file, and gave no answer.', zh: '模型没有生成文件，也没有给出答复。' },
  action: { en: 'Nothing was done.', zh: '请求未被执行。' },
};

/** Work that left the user with nothing has failed, unless the user or the operator refused it. */
export async function requireResult(run: Run, brief: Brief, work: AgentWork): Promise<void> {
  if (work.products.length > 0 || wasRefused(work) || checkDelivery(work, brief).status === 'pass') return;
  const { wants, language } = brief;
  await giveUp(run);
  run.progress.answer = null;
  const said = clip(closingWords(work), 300);
  const reasons = [
    lacks[wants][language],
    work.stopped?.[language],
    run.progress.errors.at(-1),
    said && { en: `The model said: “${said}”`, zh: `模型的说明：“${said}”` }[language],
  ];
  throw new OctavoError('bad_reply', reasons.filter(Boolean).join(' '));
}
