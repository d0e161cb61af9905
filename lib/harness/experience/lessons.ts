import { z } from 'zod';
import type { Phrase } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { clip } from '@/lib/core/text';
import type { Lesson } from '@/lib/store/experience';
import { mappingSchema } from '../batch/ask-mapping';
import type { Brief } from '../brief';
import { fingerprintOf, keywordsFor } from './recall';

function lessonOf(brief: Brief, kind: Lesson['kind'], content: Lesson['content']): Lesson {
  return { kind, format: brief.formats.join(','), keywords: keywordsFor(brief), content };
}

/** `titles` are those of the steps that it compiles to. */
export function outlineLesson(brief: Brief, outline: unknown, titles: readonly string[]): Lesson {
  return lessonOf(brief, 'outline', { text: clip(titles.join('; '), 300), fingerprint: fingerprintOf(brief), outline });
}

/** The fields that the user, or a model with the user's consent, matched to columns. */
export function mappingLessons(brief: Brief, given: Record<string, string> | undefined, outline: unknown): Lesson[] {
  if (!brief.batch) return [];
  const guessed = z.object({ mapping: mappingSchema }).safeParse(outline).data?.mapping ?? [];
  const map = { ...brief.batch.request.map, ...given };
  const mapping = [...Object.entries(map).map(([field, column]) => ({ field, column })), ...guessed];
  const text = mapping.map(({ field, column }) => `${field} ← ${column}`).join('; ');
  return given || guessed.length > 0 ? [lessonOf(brief, 'mapping', { text, mapping })] : [];
}

/** By check. A fault's own words would quote the user's files, which experience never stores. */
const advice: Record<string, Phrase> = {
  figures: { en: 'Copy each figure and date from a source, and add none.', zh: '数字和日期照抄材料，不要自行添加。' },
  names: { en: 'Name only the people and firms that a source names.', zh: '只写材料中出现的人名和单位名称。' },
  contacts: { en: 'Give only the addresses that a source gives.', zh: '只写材料中给出的地址。' },
  table_totals: { en: 'Make a table’s rows add up to its total.', zh: '表格各行之和应等于合计。' },
  placeholders: { en: 'Leave no placeholder.', zh: '不要留下占位符。' },
  leftovers: { en: 'Give only the document’s text, with no remarks about it.', zh: '只写正文，不要附加说明。' },
  repeats: { en: 'Say nothing twice.', zh: '不要重复。' },
  endings: { en: 'Keep it short enough to finish the last sentence.', zh: '控制篇幅，把最后一句写完整。' },
  language: { en: 'Write all of it in English.', zh: '全文使用中文。' },
  content: { en: 'Put real text under every heading.', zh: '每个标题下都要有实际内容。' },
  section: { en: 'Write every required section in full.', zh: '要求的每个部分都要写完整。' },
  count: { en: 'Keep to the length and number that are asked for.', zh: '严格遵守要求的篇幅和数量。' },
  contains: { en: 'Include the request’s own words exactly.', zh: '请求中指定的内容要原样写入。' },
  omits: { en: 'Leave out what the request rules out.', zh: '不要写入请求要求避免的内容。' },
  order: { en: 'Keep to the order that is asked for.', zh: '严格按要求的顺序排列。' },
  delivery: { en: 'Make every file that is asked for, under its name.', zh: '按指定的文件名生成每个文件。' },
};

/** A note for each kind of fault that a repair mended. */
export function repairLessons(brief: Brief, repaired: readonly Check[]): Lesson[] {
  const texts = repaired.flatMap(({ id }) => advice[id.split(':')[0] ?? '']?.[brief.language] ?? []);
  return [...new Set(texts)].map((text) => lessonOf(brief, 'repair', { text }));
}
