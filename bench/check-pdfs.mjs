import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { partTexts } from './check-output.mjs';

/**
 * Each page's text with no spaces, as Poppler reads it, without the header and the footer.
 * @param {string} path
 */
export function pageTexts(path) {
  const crop = ['-x', '0', '-y', '64', '-W', '600', '-H', '714'];
  const text = execFileSync('pdftotext', ['-raw', '-enc', 'UTF-8', ...crop, path, '-'], { maxBuffer: 2 ** 28 });
  return String(text)
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s/g, ''));
}

/**
 * Throws unless each contract has a PDF of three pages with just the characters of its Word file.
 * Their order is not compared, because cells that stand side by side may be read across or down.
 * @param {string} contracts
 * @param {string} folder
 */
export function checkPdfs(contracts, folder) {
  const sorted = (/** @type {string} */ text) => [...text.replace(/\s/g, '')].sort().join('');
  for (const name of readdirSync(contracts)) {
    const path = join(folder, name.replace(/docx$/, 'pdf'));
    const pages = pageTexts(path);
    if (pages.length !== 3) throw new Error(`${path} has ${pages.length} pages, not 3.`);
    const wanted = partTexts(join(contracts, name)).get('word/document.xml') ?? '';
    if (sorted(pages.join('')) !== sorted(wanted)) throw new Error(`${path} does not hold the text of ${name}.`);
  }
}
