import type { ExperienceKind } from '@/lib/core/experience';
import type { Language, Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Memory } from './recall';

export function usedNotice(
  { id, kind, sourceTaskId: task, content: { text } }: Memory[number],
  language: Language,
): Notice {
  const said: Record<ExperienceKind, Phrase> = {
    outline: { en: `It drew on the outline of task ${task}.`, zh: `参考了任务 ${task} 的提纲。` },
    mapping: {
      en: `Fields were matched as in task ${task}: ${text}.`,
      zh: `沿用了任务 ${task} 的字段对应关系：${text}。`,
    },
    repair: {
      en: `The model was reminded of a repair in task ${task}: “${text}”`,
      zh: `已根据任务 ${task} 的修正提醒模型：“${text}”`,
    },
    correction: {
      en: `Your note on task ${task} was taken in: “${text}”`,
      zh: `已参考你对任务 ${task} 的意见：“${text}”`,
    },
  };
  const entry = { en: ` (Experience ${id})`, zh: `（经验 ${id}）` };
  return { code: 'experience', message: said[kind][language] + entry[language] };
}
