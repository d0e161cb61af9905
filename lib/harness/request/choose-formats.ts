import { OctavoError } from '@/lib/core/errors';
import { extensionOf, type OutputFormat, outputFormatSchema, outputFormats } from '@/lib/core/formats';
import { batchFormats } from '../batch/batch-format';
import type { Inputs } from '../brief';
import { namesConversion } from './read-conversion';
import { ownWords } from './read-file-work';
import { readFormats, readTargets } from './read-formats';

/** The formats to make: by the field, else by the request's words. Empty when neither says. */
export function chooseFormats(
  { wording, batch, edit, originals, look }: Inputs,
  field: OutputFormat | undefined,
): OutputFormat[] {
  if (batch) return batchFormats(batch, wording);
  if (edit) {
    // An edited file comes first, and then any copies of it in other formats.
    const said = ownWords(wording);
    const copies = field ? [field] : namesConversion(said) ? readTargets(said) : [];
    return [...new Set([outputFormatSchema.parse(extensionOf(edit.file.filename)), ...copies])];
  }
  if (field) return [field];
  const [original] = originals;
  if (!original) return readFormats(wording);
  const targets = readTargets(wording);
  if (targets.length > 0) return targets;
  if (look.theme ?? look.lender) return [extensionOf(original.file.filename) === 'pptx' ? 'pptx' : 'docx'];
  throw new OctavoError('invalid_input', `Name the format to convert to, one of: ${outputFormats.join(', ')}.`);
}
