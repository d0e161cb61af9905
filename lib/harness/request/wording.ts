import { anyPhrase } from '@/lib/core/text';
import type { Inputs } from '../brief';

/** The request less the names of its files, which say nothing of its language or of the format it wants. */
export function wordingOf(message: string, { sheet, texts }: Inputs): string {
  const filenames = [sheet?.table.filename ?? '', ...texts.map(({ filename }) => filename)];
  return message.replace(anyPhrase(filenames), ' ').trim();
}
