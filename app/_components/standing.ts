import type { Notice } from '@/lib/core/notice';
import type { Task, TaskStatus } from '@/lib/core/task';

export type Standing = Exclude<TaskStatus, 'done'> | 'ready' | 'to_confirm' | 'needs_review' | 'no_file';

/** Blanks and proposed terms fail no check, yet the file cannot be sent until the user has seen to them. */
export function isToConfirm({ code }: Notice): boolean {
  return code === 'blanks' || code === 'proposed_terms';
}

/** Where a task stands for its user: status, verdict and notices in one. */
export function standingOf({ status, quality, notices, artifacts }: Task): Standing {
  if (status !== 'done') return status;
  if (!quality || artifacts.length === 0) return 'no_file';
  if (quality.verdict === 'needs_review') return 'needs_review';
  return notices.some(isToConfirm) ? 'to_confirm' : 'ready';
}
