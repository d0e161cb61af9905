import { reopen } from '@/lib/documents/read/reopen';
import { provenTotals } from '@/lib/quality/checks/table-totals';
import type { EditResult } from '@/lib/tools/builtin/edit-file';

/** A table in a Word file or deck has no formulas, so the model retypes its total. One that adds up needs no other source. */
export async function totalsIn({ files: [file], faults }: EditResult): Promise<string[]> {
  return file && faults.length === 0 && /\.(?:docx|pptx)$/i.test(file.filename) ? provenTotals(await reopen(file)) : [];
}
