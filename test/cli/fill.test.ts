import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { taskSchema } from '@/lib/core/task';
import { sha256Of } from '@/lib/system/digest';
import { contract, names, parseManifest, staffCsv } from '../support/batch';
import { octavo, startOctavo } from '../support/octavo';
import { needsProgram, needsSetting } from '../support/outside';
import { docxTemplate, textOfPackage } from '../support/templates';
import { testSettings } from '../support/test-app';

async function office(files = {}) {
  const settings = await testSettings();
  for (const [name, content] of Object.entries({ '合同.docx': contract, 'staff.csv': staffCsv, ...files })) {
    writeFileSync(join(settings.folder, name), content);
  }
  const at = (name = '') => join(settings.folder, 'outputs', name);
  const fill = (...options) => octavo(settings, 'fill', '合同.docx', 'staff.csv', '--language', 'en', ...options);
  return { settings, at, fill, saved: () => readdirSync(at()).sort() };
}

describe('octavo fill', () => {
  it('saves a file for each row and the manifest, and lists them with --json', async () => {
    const { fill, saved } = await office();
    const { status, stdout } = await fill('--name', '合同_{name}.docx', '--json');
    expect([status, saved()]).toEqual([0, [...names.map((name) => `合同_${name}.docx`), 'manifest.csv'].sort()]);
    const files = taskSchema.parse(JSON.parse(stdout)).artifacts.filter(({ path }) => path);
    expect(files).toHaveLength(6);
    for (const { path, sha256 } of files) expect(sha256Of(readFileSync(path))).toBe(sha256);
  });

  it('saves a ZIP and one joined file instead, when asked', async () => {
    const { fill, at, saved } = await office();
    expect([(await fill('--zip', '--join')).status, saved()]).toEqual([
      0,
      ['manifest.csv', '合同 (all).docx', '合同.zip'],
    ]);
    expect(Object.keys(unzipSync(readFileSync(at('合同.zip'))))).toEqual([
      ...names.map((name) => `${name}.docx`),
      'manifest.csv',
    ]);
    expect(textOfPackage(readFileSync(at('合同 (all).docx'))).match(/(?<=乙方：).+/g)).toEqual(names);
  });

  it('exits 3 with a bad row, and says the retry that then makes it', async () => {
    const { settings, fill, saved } = await office({
      'staff.csv': staffCsv.replace(',8101', ','),
      'fixed.csv': staffCsv,
    });
    const { status, stdout, stderr } = await fill();
    expect([status, saved().length]).toEqual([3, 5]);
    expect(stderr).toContain('Row 3 (李四): column "月薪" is blank');
    const [, id] = /octavo retry (\w+) --file/.exec(stdout);
    expect([(await octavo(settings, 'retry', id, '--file', 'fixed.csv')).status, saved().length]).toEqual([0, 6]);
  });

  it('exits 2 and makes nothing with an unknown field, or with its files the wrong way round', async () => {
    const { settings, fill, saved } = await office({ '合同.docx': docxTemplate(['{{奖金}}']) });
    expect(await fill()).toMatchObject({ status: 2, stderr: expect.stringContaining('"奖金"') });
    expect(await octavo(settings, 'fill', 'staff.csv', '合同.docx')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no template'),
    });
    expect(saved()).toEqual([]);
  });

  it.each(['SIGINT', 'SIGKILL'])('ends with one file a row when it is stopped by %s and retried', async (signal) => {
    const rows = `name,部门,月薪\n${Array.from({ length: 20_000 }, (_, at) => `N${at},D,1`).join('\n')}`;
    const { settings, at, saved } = await office({ 'staff.csv': rows });
    settings.env.OCTAVO_LEASE_S = '2';
    const { child, ended } = startOctavo(settings, 'fill', '合同.docx', 'staff.csv');
    await vi.waitUntil(() => existsSync(at('N0.docx')), { timeout: 60_000, interval: 10 });
    child.kill(signal);
    const [, id] = /^Task (\w+)/.exec((await ended).stderr);
    expect(saved().length).toBeLessThan(20_000);
    expect([(await octavo(settings, 'retry', id)).status, saved().length]).toEqual([0, 20_001]);
  });

  it.runIf(needsProgram('soffice') && needsProgram('pdftotext'))(
    'makes PDFs through LibreOffice, alone or joined',
    async () => {
      const { fill, at } = await office();
      const textOf = (name) => execFileSync('pdftotext', [at(name), '-'], { encoding: 'utf8' });
      expect((await fill('--format', 'pdf')).status).toBe(0);
      expect(textOf('王五.pdf')).toMatch(/乙方：王五[\s\S]*8102/);
      expect((await fill('--name', '{name}.pdf', '--join')).status).toBe(0);
      expect(textOf('合同 (all).pdf').match(/(?<=乙方：).+/g)).toEqual(names);
    },
  );

  const corpus = needsSetting('OCTAVO_CORPUS');
  const described = ['word', 'slides'].flatMap((kind) =>
    corpus
      ? readdirSync(join(corpus, kind)).flatMap((name) => (name.endsWith('.expected.json') ? [[kind, name]] : []))
      : [],
  );
  it.runIf(corpus).each(described)('fills the template of %s/%s from a sheet of its fields', async (kind, name) => {
    const { file, fields, otherTags = [] } = JSON.parse(readFileSync(join(corpus, kind, name), 'utf8'));
    const values = fields.map((_, at) => `值${at}号`);
    const { settings, at } = await office({
      'staff.csv': [fields, values].map((cells) => `"${cells.join('","')}"`).join('\n'),
    });
    const path = join(corpus, kind, file);
    expect(JSON.parse((await octavo(settings, 'inspect', path, '--json')).stdout).fields.sort()).toEqual(
      fields.toSorted(),
    );
    // A picture's tag is left as it is, and the task says so.
    const pictures = otherTags.filter((tag) => tag.includes('@'));
    expect(await octavo(settings, 'fill', path, 'staff.csv')).toMatchObject({ status: pictures.length > 0 ? 3 : 0 });
    const text = textOfPackage(readFileSync(at(parseManifest(readFileSync(at('manifest.csv')))[0].file)));
    expect(values.filter((value) => !text.includes(value))).toEqual([]);
    expect(pictures.reduce((rest, tag) => rest.replaceAll(tag, ''), text)).not.toMatch(/[{}«»]/);
  });
});

describe('octavo inspect', () => {
  it('shows a sheet as it is displayed, with the header that was found or chosen', async () => {
    const { settings } = await office({ 'staff.csv': '员工名单,\n工号,姓名\n00731,张三\n', 'empty.csv': 'a,b\n' });
    const inspect = async (...args) => JSON.parse((await octavo(settings, 'inspect', ...args, '--json')).stdout);
    expect(await inspect('staff.csv')).toMatchObject({
      kind: 'table',
      sheet: null,
      header_row: 2,
      columns: ['工号', '姓名'],
      rows: [['00731', '张三']],
      notices: [{ code: 'header_row' }],
    });
    expect((await inspect('staff.csv', '--header-row', '1')).rows).toHaveLength(2);
    expect(await inspect('empty.csv')).toMatchObject({ columns: ['a', 'b'], rows: [] });
    expect((await octavo(settings, 'inspect', 'staff.csv')).stdout).toContain('工号   姓名\n00731  张三');
  });

  it('shows a template’s text and fields, and exits 2 for a file that it cannot read', async () => {
    const { settings } = await office({ 'broken.docx': 'PK' });
    const shown = JSON.parse((await octavo(settings, 'inspect', '合同.docx', '--json')).stdout);
    expect(shown).toEqual({
      kind: 'document',
      text: expect.stringContaining('乙方：{{name}}\n'),
      fields: ['name', '部门', '月薪'],
      notices: [],
    });
    expect(await octavo(settings, 'inspect', 'broken.docx')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('broken.docx is damaged'),
    });
  });
});
