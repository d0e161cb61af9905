// node fill-with-peer.mjs PEER TEMPLATE SHEET FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from './read-records.mjs';

/**
 * Neither can compile a template once for many documents, so each keeps what it can: the bytes, and the handler.
 * @type {Record<string, (template: Buffer) => Promise<(record: Record<string, string>) => Buffer | Promise<Buffer>>>}
 */
const peers = {
  async docxtemplater(template) {
    const [{ default: Docxtemplater }, { default: PizZip }] = await Promise.all([
      import('docxtemplater'),
      import('pizzip'),
    ]);
    const options = { delimiters: { start: '{{', end: '}}' } };
    // toBuffer deflates the changed parts, and PizZip copies the others as they are.
    return (record) => new Docxtemplater(new PizZip(template), options).render(record).toBuffer();
  },
  async 'easy-template-x'(template) {
    const { TemplateHandler } = await import('easy-template-x');
    const handler = new TemplateHandler({ delimiters: { tagStart: '{{', tagEnd: '}}' } });
    return (record) => handler.process(template, record);
  },
};

const [name = '', template, sheet, folder] = process.argv.slice(2);
const prepare = peers[name];
if (!prepare || !template || !sheet || !folder) {
  throw new Error(`Give a peer (${Object.keys(peers).join(' or ')}), a template, a sheet and a folder.`);
}
const fill = await prepare(readFileSync(template));
for (const record of readRecords(sheet)) writeFileSync(join(folder, `${record.合同编号}.docx`), await fill(record));
