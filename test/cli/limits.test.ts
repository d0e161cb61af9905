import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bundleOptions } from '@/scripts/bundle-options.mjs';
import { octavo } from '../support/octavo';
import { type Oversized, oversized } from '../support/oversized';
import { salesCsv } from '../support/sheets';
import { docxTemplate } from '../support/templates';
import { testSettings } from '../support/test-app';

const heap = '--max-old-space-size=512';

function expectError(error, { filename, refusal, code = 'too_large' }: Oversized) {
  expect(error).toEqual({ code, message: expect.stringMatching(refusal) });
  expect(error.message).toContain(filename);
}

async function expectRefusal(input: Oversized, command: string[]) {
  const { filename, make } = input;
  const { folder, env } = await testSettings();
  writeFileSync(join(folder, filename), make());
  writeFileSync(join(folder, 'sales.csv'), salesCsv);
  writeFileSync(join(folder, 'letter.docx'), docxTemplate('{{Region}}'));
  const settings = { folder, env: { ...env, NODE_OPTIONS: heap } };
  const { status, stdout, stderr } = await octavo(settings, ...command, '--json');
  expect(status, stderr).toBe(2);
  expectError(JSON.parse(stdout).error, input);
}

describe('one process with a heap of 512 MB', () => {
  let folder: string;
  let child: ChildProcess;
  let ended: Promise<unknown[]>;
  beforeAll(async () => {
    // Beside the packages that it imports.
    folder = mkdtempSync('dist/limits-');
    const outfile = join(folder, 'process.mjs');
    await build({ ...bundleOptions, entryPoints: ['test/cli/limits-process.ts'], outfile });
    child = fork(outfile, { execArgv: [heap], serialization: 'advanced' });
    ended = once(child, 'exit').then(([status, signal]) => [{ error: `It ended with ${signal ?? status}.` }]);
  });
  afterAll(() => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  const errorOf = async (file: object) => {
    child.send(file);
    return (await Promise.race([once(child, 'message'), ended]))[0].error;
  };

  it.each(oversized)('refuses $filename', async (input) => {
    const { filename, make, refusedAs } = input;
    expectError(await errorOf({ filename, bytes: make(), refusedAs }), input);
  });

  it('goes on reading', async () => {
    expect(await errorOf({ filename: 'sales.csv', bytes: Buffer.from(salesCsv) })).toBeNull();
  });
});

describe('a command with a heap of 512 MB', () => {
  const edits = ['--edits', '[{"op":"replace","find":"a","with":"b"}]'];
  it.each([
    ['fill', 'elements.docx', 'sales.csv'],
    ['fill', 'letter.docx', 'columns.csv'],
    ['edit', 'cells.xlsx', ...edits],
    ['check', 'paragraphs.docx'],
  ])('%s %s is refused', (...command) => {
    const [input] = oversized.filter(({ filename }) => command.includes(filename));
    return expectRefusal(input, command);
  });

  it('a sheet that can be read is refused a conversion that would not fit', () => {
    const make = () => Buffer.from(`a,b,c,d,e\n${'1,2,3,4,5\n'.repeat(20_000)}`);
    const input = { filename: 'long.csv', make, refusal: /needs more memory/ };
    return expectRefusal(input, ['convert', 'long.csv', '--to', 'pptx']);
  });
});
