import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { outputFormats } from '@/lib/core/formats';
import { lettersOf } from '@/lib/core/text';
import { findOffice } from '@/lib/documents/office/find-office';
import { partOf } from '../documents/reopen';
import { batchApp, contract, names, staffCsv } from '../support/batch';
import { fileOf, filesApp } from '../support/files';
import { needsProgram, needsSetting } from '../support/outside';
import { idsWith } from '../support/test-app';

// These settings have no PATH, but LibreOffice is also found in its usual folders.
const withoutOffice = it.skipIf(findOffice({}));

const lease = `# Rent
The rent is **1,200** a month, due on the 5th. 租金按月支付。

| Item | Count |
|---|---|
| Desk | 4 |
| Lamp | 7 |
# Notice
1. Either side may end the lease.
2. Notice is in writing.`;

describe('converting a file', () => {
  const pairs = outputFormats.flatMap((from) => outputFormats.flatMap((to) => (from === to ? [] : [[from, to]])));

  it.each(pairs)('from %s to %s keeps its words and figures, with no model', async (from, to) => {
    const { work } = await filesApp();
    const task = await work(`Convert it to ${to}`, { [`my lease.${from}`]: await fileOf(from, lease) });
    expect([task.error, task.understanding.intent, task.artifacts[0].filename]).toEqual([
      null,
      'convert',
      `my lease.${to}`,
    ]);
    expect([idsWith(task, 'fail'), task.verdict]).toEqual([[], 'passed']);
    for (const text of ['The rent is 1,200 a month', '租金按月支付', 'Desk 4 Lamp 7', 'Notice is in writing']) {
      expect(lettersOf(task.text)).toContain(lettersOf(text));
    }
  });

  withoutOffice('needs review when content is lost, and only lists a look that is', async () => {
    const { work } = await filesApp();
    const pictured = await work('转成 Word', { 'a.md': `# 说明\n\n现场情况见下图。\n\n![现场](site.png)` });
    expect([pictured.verdict, idsWith(pictured, 'fail')]).toEqual(['needs_review', ['losses']]);
    expect(pictured.said('lost_content')).toEqual([expect.stringContaining('图片')]);

    const plain = await work('to PDF', { 'a.docx': await fileOf('docx', lease) });
    expect(plain.verdict).toBe('passed');
    expect(plain.said('lost_look')[0]).toMatch(/LibreOffice is not installed/);
  });

  it.each([
    'Convert to PDF without the Rent section',
    'Convert the first page to PDF',
    'Convert to PDF with our logo',
    'Convert to PDF and password protect it',
    '把华东的数据导出为PDF',
    '合并转成PDF',
  ])('needs review when "%s" asks for more than a format', async (request) => {
    const task = await (await filesApp()).work(request, { 'a.md': lease });
    expect([task.verdict, idsWith(task, 'unchecked')]).toEqual(['needs_review', ['changes']]);
  });

  it.each([
    ['转成PDF，不要删任何内容', ['a.pdf', 'house.pdf']],
    ['Convert both to PDF and keep the formatting of the originals', ['a.pdf', 'house.pdf']],
    ['Convert a.md to PDF', ['a.pdf']],
    ['Put a.md on my letterhead', ['a.docx']],
    ['按照house.docx的格式转成Word', ['a.docx']],
    ['把a.md按公文格式排版', ['a.docx']],
  ])('takes "%s" to mean %j', async (request, made) => {
    const task = await (await filesApp()).work(request, { 'a.md': lease, 'house.docx': await fileOf('docx', lease) });
    expect([task.error, task.verdict, task.artifacts.map(({ filename }) => filename)]).toEqual([null, 'passed', made]);
  });

  it('parts a Markdown deck at its rules, and takes its notes', async () => {
    const markdown =
      '# Review\nMarch\n\n---\nSales rose\n- In the east\n\nNotes: Pause here.\n\n---\nCosts fell\n- In the west';
    const { verdict, text, document } = await (await filesApp()).work('Convert to PowerPoint', { 'a.md': markdown });
    expect([verdict, text]).toEqual([
      'passed',
      'Review\nMarch\n# Sales rose\n- In the east\nPause here.\n# Costs fell\n- In the west',
    ]);
    expect(document.blocks[2].type).toBe('notes');
  });

  it('makes typed cells of a CSV, and leaves its text as text', async () => {
    const { work } = await filesApp();
    const task = await work('Convert to Excel', { 'wages.csv': 'Id,Pay,Note\n00731,"8,500.50",=1+1\n00732,900,ok\n' });
    const [cells] = Object.values(read(task.bytes).Sheets);
    expect([task.verdict, cells.A2.v, cells.B2.v, cells.C2.v, cells.C2.f]).toEqual([
      'passed',
      '00731',
      8500.5,
      '=1+1',
      undefined,
    ]);
  });

  it('gives a file another theme, and refuses to convert it to what it is', async () => {
    const { work } = await filesApp();
    const attach = { 'a.docx': await fileOf('docx', lease) };
    expect(partOf((await work('转成Word，用公文格式', attach)).bytes, 'word/styles.xml')).toContain('仿宋');
    expect((await work('Convert to Word', attach)).error.message).toMatch(/already a \.docx/);
  });

  it.each([
    ['old.doc', 'x', /\.doc is an old format.*save it as \.docx/],
    ['old.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old\.docx is in the old/],
    [
      'locked.pptx',
      Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]),
      /encrypted/,
    ],
    ['cut.docx', 'PK\x03\x04 and no more', /cut\.docx is damaged/],
    ['page.docx', '%PDF-1.7', /really a PDF/],
    ['cut.pdf', '%PDF-1.7\n1 0 obj', /cut\.pdf.*(?:damaged|cut short)/],
  ])('says what is wrong with %s', async (name, content, message) => {
    const { work } = await filesApp();
    const task = await work('Convert to Markdown', { [name]: content });
    expect([task.status, task.error.message]).toEqual(['failed', expect.stringMatching(message)]);
  });

  withoutOffice('fills a template as PDF without LibreOffice, and says whose layout it has', async () => {
    const task = await (await batchApp()).fill(contract, staffCsv, { format: 'pdf' });
    expect([task.quality.verdict, Object.keys(task.files)]).toEqual(['passed', names.map((name) => `${name}.pdf`)]);
    expect(task.notice('own_layout')).toMatch(/Octavo’s own layout/);
  });
});

describe.skipIf(!needsProgram('soffice'))('with LibreOffice', () => {
  it.each(['docx', 'pptx'])('a %s keeps its own layout as PDF', async (format) => {
    const { app, work } = await filesApp();
    app.config.childEnv = process.env;
    const task = await work('to PDF', { [`a.${format}`]: await fileOf(format, lease) });
    expect([task.verdict, task.notices]).toEqual(['passed', []]);
    expect(Buffer.from(task.bytes).toString('latin1')).toMatch(/\/Producer ?<FEFF004C0069006200720065|LibreOffice/);
  });
});

const corpus = needsSetting('OCTAVO_CORPUS');
const realFiles = ['word', 'slides', 'pdf', 'sheets'].flatMap((kind) =>
  (corpus ? readdirSync(join(corpus, kind)) : []).filter((name) => !name.endsWith('.json')).map((name) => [kind, name]),
);

describe.skipIf(!corpus)('other people’s files', () => {
  it.each(realFiles)('%s/%s is read, and all that was read is written again', async (kind, name) => {
    const { work } = await filesApp();
    const encoding = name.startsWith('windows-1252') ? 'windows-1252' : undefined;
    const format = kind === 'word' ? 'pdf' : 'docx';
    const task = await work(
      name,
      { [name]: readFileSync(join(corpus, kind, name)) },
      { intent: 'convert', format, encoding },
    );
    expect(task.error).toBeNull();
    expect(idsWith(task, 'pass')).toEqual(expect.arrayContaining(['opens', 'rendering']));
  });
});
