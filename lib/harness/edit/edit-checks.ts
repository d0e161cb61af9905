import { z } from 'zod';
import type { Check } from '@/lib/core/quality';
import { type CheckSpec, decideFound, type Expectations } from '@/lib/quality/check';
import { checkContacts } from '@/lib/quality/checks/contacts';
import { checkFigures } from '@/lib/quality/checks/figures';
import { checkNames } from '@/lib/quality/checks/names';
import { checkLeftovers, checkPlaceholders } from '@/lib/quality/checks/prose';
import type { Passage } from '@/lib/quality/passages';
import type { EditResult } from '@/lib/tools/builtin/edit-file';
import type { EditPlan } from './plan-edits';

/** An editor's notices that the file is not ready as it stands. */
const leavesWork =
  /^(?:lost_|stale_)|_outdated$|^(?:text_remains|broken_reference|slide_overflow|typed_numbering|formula_errors|text_numbers|changed_results|no_match)$/;

const pointsAtRows = z.object({ op: z.enum(['delete_rows', 'swap_rows']) });
const contentKeys = /^(?:with|title|text|cells|notes|rows|values?|date)$/;

function textsOf(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (Array.isArray(value)) return value.flatMap(textsOf);
  return Object.entries(value ?? {}).flatMap(([key, inner]) => (contentKeys.test(key) ? textsOf(inner) : []));
}

/** The words and figures that the edits put into the file. The rows of a deletion or a swap are only pointed at. */
export function newTexts(edits: readonly unknown[]): string[] {
  return edits.filter((edit) => !pointsAtRows.safeParse(edit).success).flatMap(textsOf);
}

/** What a model wrote is held to the request and the file, as any of its prose is. */
function checkWording({ edits }: EditPlan, expectations: Expectations): Check[] {
  // A cell holds 20% as 0.2.
  const isAskedShare = (text: string) =>
    expectations.request.includes(`${Number((Number(text) * 100).toPrecision(12))}%`);
  const passages = newTexts(edits)
    .filter((text) => !isAskedShare(text))
    .map((text): Passage => ({ type: 'paragraph', text, section: null }));
  if (passages.length === 0) return [];
  const { check, terms } = checkFigures(passages, expectations);
  const spec: CheckSpec = {
    id: 'new_terms',
    dimension: 'accuracy',
    required: true,
    pass: { en: 'The new text adds no term of its own.', zh: '新增文字没有自行拟定的条款。' },
    fail: { en: 'The model proposed these terms', zh: '以下条款由模型拟定' },
  };
  return [
    check,
    decideFound(spec, terms, { en: 'Confirm them.', zh: '请确认。' }, expectations.language),
    ...checkContacts(passages, expectations),
    ...checkNames(passages, expectations),
    checkPlaceholders(passages, expectations),
    checkLeftovers(passages, expectations),
  ];
}

export function checkEdits(result: EditResult, plan: EditPlan, expectations: Expectations): Check[] {
  const { language } = expectations;
  const exact: CheckSpec = {
    id: 'edits',
    dimension: 'accuracy',
    required: true,
    pass: {
      en: 'The file was reopened: each edit shows, and the rest is as it was.',
      zh: '文件已重新打开：各项修改均已生效，其余内容未变。',
    },
    fail: { en: 'The edited file is not as it should be', zh: '修改后的文件与预期不符' },
  };
  const whole: CheckSpec = {
    id: 'edits_whole',
    dimension: 'completeness',
    required: true,
    pass: { en: 'The edits left nothing undone.', zh: '没有未完成的修改。' },
    fail: { en: 'Something is left to do', zh: '仍有未完成的部分' },
  };
  const undone = result.notices.flatMap(({ code, message }) => (leavesWork.test(code) ? message : []));
  return [
    decideFound(
      exact,
      result.faults,
      { en: 'Keep the earlier version, and report this fault.', zh: '请保留原版本，并反馈此问题。' },
      language,
    ),
    decideFound(
      whole,
      [...undone, ...(plan.cannot ? [plan.cannot] : [])],
      { en: 'See to it by hand.', zh: '请手动处理。' },
      language,
    ),
    ...(plan.byModel ? checkWording(plan, expectations) : []),
  ];
}
