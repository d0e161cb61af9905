import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';

const samples = 50;

/** @param {string} path */
export function partTexts(path) {
  const parts = unzipSync(readFileSync(path), { filter: ({ name }) => /^word\/(?:document|header|footer)/.test(name) });
  return new Map(
    Object.entries(parts).map(([name, xml]) => [
      name,
      strFromU8(xml)
        .replace(/<[^>]*>/g, '')
        .trim(),
    ]),
  );
}

/**
 * Throws unless the folder has a file for each record, and those sampled hold exactly the template's text, filled.
 * @param {string} folder
 * @param {string} template
 * @param {readonly Record<string, string>[]} records
 */
export function checkOutput(folder, template, records) {
  const made = readdirSync(folder).filter((name) => name.endsWith('.docx')).length;
  if (made !== records.length) throw new Error(`${folder} has ${made} documents for ${records.length} rows.`);

  const blanks = partTexts(template);
  const step = Math.ceil(records.length / samples);
  for (const record of records.filter((_, index) => index % step === 0 || index === records.length - 1)) {
    const path = join(folder, `${record.合同编号}.docx`);
    const filled = partTexts(path);
    for (const [part, text] of blanks) {
      const expected = text.replace(/\{\{(.+?)\}\}/g, (tag, field) => record[field] ?? tag);
      if (filled.get(part) !== expected) throw new Error(`${part} of ${path} does not hold the text of its row.`);
    }
  }
}
