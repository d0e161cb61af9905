import { OctavoError } from '@/lib/core/errors';
import { extensionOf, type OutputFormat, outputFormatSchema, outputFormats } from '@/lib/core/formats';
import { batchFormats } from '../batch/batch-format';
import type { Inputs } from '../brief';
import { readFormats, readTargets } from './read-formats';

/** The formats to make: by the field, else by the request's words. Empty when neither says. */
export function chooseFormats(
  { wording, batch, edit, originals }: Inputs,
  field: OutputFormat | undefined,
): OutputFormat[] {
  if (batch) return batchFormats(batch, wording);
  if (edit) {
    const { filename } = edit.file;
    const own = outputFormatSchema.parse(extensionOf(filename));
    if (!field || field === own) return [own];
    throw new OctavoError(
      'unsupported',
      `An edit keeps ${filename} a .${own} file. Edit it first, then convert the result to .${field}.`,
    );
  }
  if (field) return [field];
  if (originals.length === 0) return readFormats(wording);
  const targets = readTargets(wording);
  if (targets.length > 0) return targets;
  throw new OctavoError('invalid_input', `Name the format to convert to, one of: ${outputFormats.join(', ')}.`);
}
