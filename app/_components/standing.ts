import type { Notice } from '@/lib/core/notice';
import type { Task, TaskStatus } from '@/lib/core/task';

export type Standing =
  Exclude<TaskStatus, 'done'> | 'ready' | 'to_confirm' | 'needs_review' | 'answered' | 'no_file' | 'expired';

const toConfirm = [
  'blanks',
  'proposed_terms',
  'name_column',
  'not_grouped',
  'condition_values',
  'gaps',
  'struck_rows',
  'matched_inside',
  'section_partly_kept',
  'slide_partly_kept',
  'lender_fields',
];

/** Blanks, proposed terms and guesses at what a template means fail no check, yet the user must see to them before sending. */
export function isToConfirm({ code }: Notice): boolean {
  return toConfirm.includes(code);
}

/** Where a task stands for its user: status, verdict and notices in one. */
export function standingOf({ status, quality, notices, artifacts, answer }: Task): Standing {
  if (status !== 'done') return status;
  if (!answer && artifacts.length > 0 && artifacts.every(({ state }) => state === 'expired')) return 'expired';
  if (quality?.verdict === 'needs_review' && (answer || artifacts.length > 0)) return 'needs_review';
  if (!quality || artifacts.length === 0) return answer ? 'answered' : 'no_file';
  return notices.some(isToConfirm) ? 'to_confirm' : 'ready';
}
