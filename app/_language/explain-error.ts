import { isUnreachable } from '@/lib/client/call-api';
import { messageOf } from '@/lib/core/errors';
import type { Words } from './english';

export function explainError(error: unknown, words: Words): string {
  return isUnreachable(error) ? words.trouble.noAnswer : messageOf(error);
}
