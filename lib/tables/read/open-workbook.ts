import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { openXls } from './open-xls';
import { contentNames, sniffContent } from './sniff-content';
import type { StoredWorkbook } from './stored-workbook';
import { openXlsx } from './xlsx/open-xlsx';

export async function openWorkbook(bytes: Uint8Array, filename: string): Promise<StoredWorkbook> {
  const content = sniffContent(bytes);
  if (content !== 'zip' && content !== 'compound') {
    const cause = content ? `it holds ${contentNames[content]}` : 'it is plain text, or damaged';
    const fix = content ? 'Open it in its own program' : 'If it is text, rename it to .csv; otherwise open it in Excel';
    throw new OctavoError(
      'invalid_input',
      `${filename} is not an Excel workbook: ${cause}. ${fix} and save it as .xlsx.`,
    );
  }
  try {
    return await (content === 'zip' ? openXlsx(bytes, filename) : openXls(bytes, filename));
  } catch (cause) {
    if (isOctavoError(cause) || !/password|encrypt/i.test(messageOf(cause))) throw damagedWorkbook(filename, cause);
    throw new OctavoError(
      'invalid_input',
      `${filename} is encrypted with a password. Open it, remove the password and save it again.`,
      { cause },
    );
  }
}

/** The error for whatever went wrong in reading a workbook, unless it already says what. */
export function damagedWorkbook(filename: string, cause?: unknown): OctavoError {
  if (isOctavoError(cause)) return cause;
  return new OctavoError(
    'invalid_input',
    `${filename} is damaged, or is not an Excel workbook. Get a fresh copy, or open it in Excel and save it again as .xlsx.`,
    { cause },
  );
}
