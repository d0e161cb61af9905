import type { Notice } from '@/lib/core/notice';
import type { EditInput } from '../brief';
import { fitToPrompt } from '../prose/material';
import type { EditBrief, EditPlan } from './plan-edits';

/** The judge reads no more of a long file than the model did, so it cannot tell what the model missed. */
export function excerptNotices(
  { name, outline }: Pick<EditInput, 'name' | 'outline'>,
  { byModel }: EditPlan,
  brief: EditBrief,
): Notice[] {
  if (!byModel || fitToPrompt(outline, brief.request, brief) === outline) return [];
  const message = {
    en: `${name} is longer than the model can read at once, so it saw only the passages closest to the request. Check whether the rest needs changing too.`,
    zh: `${name} 超出了模型一次能读取的长度，模型只看到了与请求最相关的段落。请检查其余部分是否也需要修改。`,
  };
  return [{ code: 'excerpted', message: message[brief.language] }];
}
