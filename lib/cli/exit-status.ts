import type { ErrorCode } from '@/lib/core/errors';
import type { Task } from '@/lib/core/task';

const badInput: readonly ErrorCode[] = ['invalid_input', 'unsupported', 'too_large', 'not_found', 'gone'];

export function exitStatusOf(code: ErrorCode): number {
  return badInput.includes(code) ? 2 : 1;
}

export function exitStatusOfTask({ status, error, quality }: Task): number {
  if (status === 'waiting') return 4;
  if (status !== 'done') return exitStatusOf(error?.code ?? 'cancelled');
  return quality?.verdict === 'needs_review' ? 3 : 0;
}
