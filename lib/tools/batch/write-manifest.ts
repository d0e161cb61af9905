import Papa from 'papaparse';
import type { RowRecord } from '@/lib/core/batch';

export const manifestName = 'manifest.csv';

// What a spreadsheet would run as a formula, or change as a number: a leading zero, or more digits than it shows.
const altered = /^(?:[=+\-@\t\r]|0\d+$|\d{12,}$)/;

/** One line for each document. The byte-order mark makes Excel read it as UTF-8. */
export function writeManifest(records: readonly RowRecord[], nameOf: (record: RowRecord) => string): Uint8Array {
  const data = records.map((record) => {
    const { rows, name, status, note, file } = record;
    return [rows.join(' '), name, file ? nameOf(record) : '', status, note, file?.sha256 ?? ''];
  });
  const fields = ['row', 'name', 'file', 'status', 'note', 'sha256'];
  return Buffer.from(`\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: altered })}\r\n`);
}
