import type { WorkBook } from '@e965/xlsx';
import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { builtinMarkers } from './builtin-formats';
import { prepareXlsx } from './prepare-xlsx';
import { contentNames, sniffContent } from './sniff-content';

export async function openWorkbook(bytes: Uint8Array, filename: string): Promise<WorkBook> {
  const content = sniffContent(bytes);
  // SheetJS would read anything else as text, with guesses that damage ids and dates.
  if (content !== 'zip' && content !== 'compound') {
    const cause = content ? `it holds ${contentNames[content]}` : 'it is plain text, or damaged';
    const fix = content ? 'Open it in its own program' : 'If it is text, rename it to .csv; otherwise open it in Excel';
    throw new OctavoError(
      'invalid_input',
      `${filename} is not an Excel workbook: ${cause}. ${fix} and save it as .xlsx.`,
    );
  }
  const xlsx = await import('@e965/xlsx');
  // Excel 95 and some exporters store text in a code page.
  if (content === 'compound') xlsx.set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'));
  // SheetJS keeps one table of formats for all reading and writing, so ours must not outlast this read.
  const formats = { ...xlsx.SSF.get_table() };
  try {
    for (const [id, marker] of builtinMarkers()) xlsx.SSF.load(marker, id);
    const data = content === 'zip' ? prepareXlsx(bytes, filename) : Buffer.from(bytes);
    // `cellStyles` is what makes it report hidden rows and formulas that have no result.
    return xlsx.read(data, { type: 'buffer', dense: true, cellStyles: true, cellText: false, cellHTML: false });
  } catch (cause) {
    if (isOctavoError(cause)) throw cause;
    if (!/password|encrypt/i.test(messageOf(cause))) throw damagedWorkbook(filename, cause);
    throw new OctavoError(
      'invalid_input',
      `${filename} is encrypted with a password. Open it, remove the password and save it again.`,
      { cause },
    );
  } finally {
    const table = xlsx.SSF.get_table();
    for (const id of Object.keys(table)) Reflect.deleteProperty(table, id);
    Object.assign(table, formats);
  }
}

export function damagedWorkbook(filename: string, cause?: unknown): OctavoError {
  return new OctavoError(
    'invalid_input',
    `${filename} is damaged, or is not an Excel workbook. Get a fresh copy, or open it in Excel and save it again as .xlsx.`,
    { cause },
  );
}
