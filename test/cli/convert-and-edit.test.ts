import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { taskSchema } from '@/lib/core/task';
import { partOf } from '../documents/reopen';
import { fileOf } from '../support/files';
import { octavo } from '../support/octavo';
import { logo } from '../support/pictures';
import { textOfPackage } from '../support/templates';
import { testSettings } from '../support/test-app';

async function folderWith(files) {
  const settings = await testSettings();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(settings.folder, name), content);
  return { run: (...args) => octavo(settings, ...args), read: (name) => readFileSync(join(settings.folder, name)) };
}

describe('octavo convert', () => {
  it('saves the file under its own name, in the look that was asked for', async () => {
    const { run, read } = await folderWith({
      '通知.md': '# 放假通知\n\n各部门：\n\n明日放假一天。',
      'logo.png': logo().bytes,
    });
    const look = ['--theme', 'official', '--template', 'notice', '--issuer', '示例集团', '--logo', 'logo.png'];
    const { status, stdout } = await run('convert', '通知.md', '--to', 'docx', ...look, '--json');
    expect([status, taskSchema.parse(JSON.parse(stdout)).understanding.intent]).toEqual([0, 'convert']);
    expect(textOfPackage(read('outputs/通知.docx'))).toMatch(/示例集团.*放假通知.*明日放假一天/s);
    expect(partOf(read('outputs/通知.docx'), 'word/styles.xml')).toContain('仿宋');
  });

  it('lists what was lost and exits 3, and exits 2 for a file that it cannot read', async () => {
    const { run } = await folderWith({ 'a.md': 'See the plan.\n\n![plan](plan.png)', 'a.doc': 'x' });
    expect(await run('convert', 'a.md', '--to', 'pdf')).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/^Lost: .*picture/m),
    });
    expect(await run('convert', 'a.doc', '--to', 'pdf')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('old format'),
    });
  });
});

describe('octavo edit', () => {
  it('takes a request or exact edits, and never touches the original', async () => {
    const original = Buffer.from(await fileOf('docx', 'The rent is 1,200 a month.'));
    const { run, read } = await folderWith({
      'a.docx': original,
      'edits.json': '[{"op":"replace","find":"month","with":"year"}]',
    });
    const first = await run('edit', 'a.docx', 'Replace "1,200" with "1,350"', '--out', '.');
    expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Changed: /m) });
    expect(read('a.docx')).toEqual(original);
    const [, saved] = /^Saved (.+)$/m.exec(first.stdout);
    const { stdout } = await run('edit', saved, '--edits', 'edits.json', '--json');
    expect(textOfPackage(readFileSync(JSON.parse(stdout).artifacts[0].path))).toContain('The rent is 1,350 a year.');
    expect(await run('edit', 'a.docx', '--edits', '[{')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not valid JSON'),
    });
  });
});
