import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { needsProgram } from '../../../support/outside';
import { logo } from '../../../support/pictures';
import { englishReport } from '../../samples';
import { houseStyle } from './house-style';
import { heading, paragraph, table, written } from './written';

const folder = mkdtempSync(join(tmpdir(), 'octavo-docx-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function save(name: string, ...content: Parameters<typeof written>): Promise<string> {
  const path = join(folder, `${name}.docx`);
  writeFileSync(path, (await written(...content)).bytes);
  return path;
}

const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
const pagesOf = (name: string) =>
  run('pdftotext', '-layout', join(folder, `${name}.pdf`), '-')
    .split('\f')
    .slice(0, -1);

const parts = [1, 2, 3, 4];
const report = {
  ...englishReport,
  issuer: 'Example',
  footer: 'Draft',
  opening: 'cover' as const,
  contents: true,
  blocks: parts.flatMap((part) => [
    heading(1, `${part}. Part`),
    ...englishReport.blocks.filter(({ type }) => type !== 'heading'),
  ]),
};

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it('finds no fault with a cover, a turned page or a lender', async () => {
    const blocks = [heading(1, '1. A'), heading(1, '2. B'), table([Array(13).fill('1,234,567')]), paragraph('End')];
    for (const look of [{ logo: logo() }, { lender: await houseStyle() }]) {
      expect(JSON.parse(run('ooxml-validator', await save('valid', { ...report, blocks }, look)))).toMatchObject({
        errors: [],
      });
    }
  });
});

describe.skipIf(!needsProgram('soffice') || !needsProgram('pdftotext'))('LibreOffice', () => {
  const articles = [heading(1, '第一章 甲'), heading(2, '第一条 乙'), heading(1, '第二章 丙'), heading(2, '第二条 丁')];

  beforeAll(async () => {
    const paths = [
      await save('report', report),
      await save('official', [...articles, paragraph('字'.repeat(1500))], { theme: 'official' }),
    ];
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    run('soffice', profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, ...paths);
  }, 120_000);

  it('finds each heading within a page of where the contents say', () => {
    const pages = pagesOf('report');
    const listed = [...pages[1].matchAll(/Part\.+ *(\d+)/g)].map(([, page]) => Number(page));
    const real = parts.map((part) => pages.findLastIndex((page) => page.includes(`${part}. Part`)) + 1);
    expect(listed[0]).toBe(real[0]);
    for (const [at, page] of real.entries()) expect(Math.abs(listed[at] - page)).toBeLessThanOrEqual(1);
    expect(new Set(listed).size).toBe(parts.length);
  });

  it('counts articles on through the chapters', () => {
    expect(pagesOf('official')[0].replace(/\s/g, '')).toContain('第一章甲第一条乙第二章丙第二条丁');
  });

  it('sets 22 lines of 28 characters on an official page', () => {
    const lines = pagesOf('official')[1].replaceAll(' ', '').match(/字+/g);
    expect(lines?.map(({ length }) => length)).toEqual(Array(22).fill(28));
  });
});
