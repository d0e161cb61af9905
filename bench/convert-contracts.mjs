// Bundled, then: node convert-contracts.mjs FROM TO
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDocx } from '@/lib/documents/read/docx/read-docx';
import { writeDocument } from '@/lib/documents/write/write-document';

const [from, to] = process.argv.slice(2);
if (!from || !to) throw new Error('Give a folder of Word files, and one for the PDFs.');
for (const filename of readdirSync(from)) {
  const { document } = await readDocx({ filename, bytes: readFileSync(join(from, filename)) });
  // This theme sets the contract on three pages, as Word does.
  const { bytes, notices } = await writeDocument(document, 'pdf', { theme: 'academic' });
  if (notices.length > 0) throw new Error(`${filename}: ${notices.map(({ message }) => message).join(' ')}`);
  writeFileSync(join(to, filename.replace(/docx$/, 'pdf')), bytes);
}
