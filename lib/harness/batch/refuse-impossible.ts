import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import { joinableFormat } from '@/lib/tools/batch/bundle-files';
import type { BatchInput } from '../brief';
import type { BatchOrder } from './read-batch-order';

/** Refuses now, before a model is called or a file is made, what would fail later. */
export function refuseImpossible(
  { table, template, request }: BatchInput,
  { way, unmatched }: BatchOrder,
  format: OutputFormat,
): void {
  if (request.join) joinableFormat(format);
  if (template && (request.mode === 'per_row' || request.required_topics.length > 0)) {
    throw new OctavoError(
      'invalid_input',
      `${template.filename} is filled as it stands, so it takes no topics and no fresh writing.`,
    );
  }
  // The headings would go to the model, and they may be someone's details.
  const header = table.doubts.find(({ isOfHeader }) => isOfHeader);
  if (header && (way !== 'own' || unmatched.length > 0)) throw new OctavoError('invalid_input', header.message);

  const own = template?.compiled.format ?? 'docx';
  if (way === 'per_row' || format === own) return;
  if (format !== 'pdf') {
    throw new OctavoError(
      'unsupported',
      `${template?.filename ?? 'A drafted template'} is filled as .${own} or .pdf, not as .${format}.`,
    );
  }
}
