import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';

/**
 * Each row's displayed text by heading. Neither peer reads a sheet itself.
 * @param {string} path
 * @returns {Record<string, string>[]}
 */
export function readRecords(path) {
  const [sheet] = Object.values(read(readFileSync(path), { dense: true, cellHTML: false }).Sheets);
  if (!sheet) throw new Error(`${path} has no sheet.`);
  return utils.sheet_to_json(sheet, { raw: false });
}
