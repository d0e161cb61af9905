import { anyPhrase } from '@/lib/core/text';

/** The request less the names of its files, which say nothing of its language or of the format it wants. */
export function wordingOf(message: string, filenames: readonly string[]): string {
  return message.replace(anyPhrase(filenames), ' ').trim();
}
