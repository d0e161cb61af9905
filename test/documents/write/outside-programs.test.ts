import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import type { OutputFormat } from '@/lib/core/formats';
import { parseMarkdown } from '@/lib/documents/markdown';
import type { Document } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import { needsProgram } from '../../support/outside';
import { anyDocument } from '../any-document';
import { documentOf } from '../reopen';
import { awkwardCharts, chinesePolicy, chineseReport, englishReport } from '../samples';

const folder = mkdtempSync(join(tmpdir(), 'octavo-documents-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function save(document: Document, name: string, format: OutputFormat): Promise<string> {
  const path = join(folder, `${name}.${format}`);
  writeFileSync(path, (await writeDocument(document, format)).bytes);
  return path;
}

const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
const pagesOf = (path: string) => run('pdftotext', '-layout', path, '-').split('\f').slice(0, -1);

const samples = [chineseReport, englishReport, chinesePolicy, awkwardCharts];
const everything: Document = {
  ...awkwardCharts,
  blocks: [...samples, ...fc.sample(anyDocument, { seed: 3, numRuns: 4 })].flatMap((document) => document.blocks),
};

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it.each(['docx', 'pptx'] as const)('finds no fault in a %s file with every kind of block', async (format) => {
    const report = run('ooxml-validator', await save(everything, 'everything', format));
    expect(JSON.parse(report)).toMatchObject({ ok: true, errors: [] });
  });
});

describe.skipIf(!needsProgram('qpdf'))('qpdf', () => {
  it('finds no fault in a PDF, and finds its bookmarks', async () => {
    const path = await save(everything, 'everything', 'pdf');
    expect(run('qpdf', '--check', path)).toContain('No syntax or stream encoding errors');
    expect(run('qpdf', '--json', '--json-key=outlines', path)).toMatch(/核心结论.*标准工时/s);
  });
});

describe.skipIf(!needsProgram('pdftotext'))('pdftotext', () => {
  it('finds Chinese text in a PDF', async () => {
    expect(pagesOf(await save(documentOf(parseMarkdown('合同 A1 喆')), 'search', 'pdf'))[0]).toMatch(/合同 ?A1 ?喆/);
  });

  it('finds the header and the page number on each page of a long table', async () => {
    const table = documentOf(parseMarkdown(`| 表头 |\n|---|\n${'| 行 |\n'.repeat(80)}`));
    const pages = pagesOf(await save(table, 'table', 'pdf'));
    expect(pages).toHaveLength(3);
    for (const [index, page] of pages.entries()) expect(page).toMatch(new RegExp(`表头.*${index + 1} ?/ ?3`, 's'));
  });

  it('finds no heading at the foot of a page', async () => {
    const sections = Array.from(
      { length: 60 },
      (_, index) => `# Heading\n${'Body text. '.repeat(3 + ((index * 7) % 31))}`,
    );
    const pages = pagesOf(await save(documentOf(parseMarkdown(sections.join('\n'))), 'headings', 'pdf'));
    expect(pages.length).toBeGreaterThan(5);
    for (const page of pages) expect(page.lastIndexOf('text')).toBeGreaterThan(page.lastIndexOf('Heading'));
  });
});

describe.skipIf(!needsProgram('soffice') || !needsProgram('pdftotext'))('LibreOffice', () => {
  it('opens a document and a deck, and numbers their lists as written', async () => {
    const document = { ...chinesePolicy, blocks: [...chinesePolicy.blocks, ...englishReport.blocks] };
    const paths = [await save(document, 'docx', 'docx'), await save(document, 'pptx', 'pptx')];
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    run('soffice', profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, ...paths);
    for (const name of ['docx', 'pptx']) {
      const text = pagesOf(join(folder, `${name}.pdf`)).join('');
      expect(text).toMatch(/(?:1\..*2\.|01.*02).*1\..*9:00~18:00.*2\..*\(1\).*\(2\).*3\./s);
      expect(text).toContain('-12.4%');
    }
  });
});
