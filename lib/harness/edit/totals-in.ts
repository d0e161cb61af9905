import { reopen } from '@/lib/documents/read/reopen';
import type { Reading } from '@/lib/documents/reading';
import { provenTotals } from '@/lib/quality/checks/table-totals';
import type { EditResult } from '@/lib/tools/builtin/edit-file';

/**
 * A table in a Word file or deck has no formulas, so the model retypes its total. One that adds up needs no other source.
 * `reading` is of the edited file, where the caller has opened it already.
 */
export async function totalsIn({ files: [file], faults }: EditResult, reading?: Reading): Promise<string[]> {
  if (!file || faults.length > 0 || !/\.(?:docx|pptx)$/i.test(file.filename)) return [];
  return provenTotals(reading ?? (await reopen(file)));
}
