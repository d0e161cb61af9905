import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { octavo } from '../support/octavo';
import { type Oversized, oversized } from '../support/oversized';
import { salesCsv } from '../support/sheets';
import { docxTemplate } from '../support/templates';
import { testSettings } from '../support/test-app';

async function expectRefusal({ filename, make, refusal, code = 'too_large' }: Oversized, command: string[]) {
  const { folder, env } = await testSettings();
  writeFileSync(join(folder, filename), make());
  writeFileSync(join(folder, 'sales.csv'), salesCsv);
  writeFileSync(join(folder, 'letter.docx'), docxTemplate('{{Region}}'));
  const settings = { folder, env: { ...env, NODE_OPTIONS: '--max-old-space-size=512' } };
  const { status, stdout, stderr } = await octavo(settings, ...command, '--json');
  expect(status, stderr).toBe(2);
  const { error } = JSON.parse(stdout);
  expect(error).toMatchObject({ code, message: expect.stringMatching(refusal) });
  expect(error.message).toContain(filename);
}

describe('under a heap of 512 MB', () => {
  it.each(oversized)('$filename is refused', (input) => {
    const { filename, refusedAs } = input;
    return expectRefusal(input, refusedAs ? ['convert', filename, '--to', 'docx'] : ['inspect', filename]);
  });

  const edits = ['--edits', '[{"op":"replace","find":"a","with":"b"}]'];
  it.each([
    ['fill', 'elements.docx', 'sales.csv'],
    ['fill', 'letter.docx', 'columns.csv'],
    ['edit', 'cells.xlsx', ...edits],
    ['check', 'paragraphs.docx'],
  ])('%s refuses as inspect does', (...command) => {
    const [input] = oversized.filter(({ filename }) => command.includes(filename));
    return expectRefusal(input, command);
  });

  it('a sheet that can be read is refused a conversion that would not fit', () => {
    const make = () => Buffer.from(`a,b,c,d,e\n${'1,2,3,4,5\n'.repeat(20_000)}`);
    const input = { filename: 'long.csv', make, refusal: /needs more memory/ };
    return expectRefusal(input, ['convert', 'long.csv', '--to', 'pptx']);
  });
});
