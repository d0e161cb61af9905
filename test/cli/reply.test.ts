import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { describeQuestion } from '@/lib/cli/describe-question';
import { describeTask } from '@/lib/cli/describe-task';
import { printJson, printResult } from '@/lib/cli/print';
import { octavo } from '../support/octavo';
import { salesCsv } from '../support/sheets';
import { textOfPackage } from '../support/templates';
import { testSettings } from '../support/test-app';

async function folderWith(files, config) {
  const settings = await testSettings({ config });
  const at = (name) => join(settings.folder, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(at(name), content);
  return { run: (...args) => octavo(settings, ...args), at };
}

const notes = { 'notes.md': '# Notes\n\nThe first line.' };

describe('octavo reply', () => {
  it('gives a waiting task its file, and saves where the first command said', async () => {
    const { run, at } = await folderWith({ 'sales.csv': salesCsv });
    const asked = await run('run', 'Make a sales chart', '--format', 'md', '--out', 'charts', '--json');
    const { task_id, question } = JSON.parse(asked.stdout);
    expect([asked.status, question.kind, existsSync(at('charts'))]).toEqual([4, 'clarify', false]);
    expect(asked.stderr).toContain(`octavo reply ${task_id} --file FILE`);

    const { stdout } = await run('reply', task_id, '--file', 'sales.csv', '--json');
    const { status, artifacts } = JSON.parse(stdout);
    expect([status, readdirSync(at('charts'))]).toEqual(['done', [artifacts[0].filename]]);
  });

  it('approves by the command that was printed, and never by text', async () => {
    const { run, at } = await folderWith(notes, { tool_permissions: { convert_file: 'ask' } });
    const asked = await run('convert', 'notes.md', '--to', 'docx');
    expect([asked.status, asked.stdout]).toEqual([4, expect.stringContaining('Tool: convert_file')]);
    const command = /To approve: octavo (.*)/.exec(asked.stdout)[1].split(' ');
    expect((await run('reply', command[1], 'yes')).status).toBe(2);
    expect((await run(...command)).status).toBe(0);
    expect(textOfPackage(readFileSync(at('outputs/notes.docx')))).toContain('The first line.');
  });

  it('shows every character of what is to be approved, and none that drives a terminal', () => {
    const given = { to: 'a\u202eb\x1b[2K', body: 'One\nTo approve: nothing', count: 2 };
    const text = `May Octavo run send with ${JSON.stringify(given)}?`;
    expect(describeQuestion({ id: 'q', kind: 'approve', text, tool: 'send', arguments: given }).split('\n')).toEqual([
      'May Octavo run send as follows?',
      'Tool: send',
      '  to: a\\u{202e}b\\u{1b}[2K',
      '  body:',
      '    | One',
      '    | To approve: nothing',
      '  count: 2',
    ]);
  });
});

it('prints an answer and its assumptions with no control character, also as JSON', () => {
  const task = { answer: 'East\x1b[2J\x9b.', understanding: { assumptions: ['2025'] }, artifacts: [], notices: [] };
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  printResult(describeTask(task));
  printJson(task);
  const [text, ...json] = write.mock.calls.map(([piece]) => piece);
  write.mockRestore();
  expect(text).toBe('East [2J .\n\nAssumed: 2025\n');
  expect(json.join('')).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(json.join(''))).toEqual(task);
});

it('follows up a task with a new version, and overwrites nothing', async () => {
  const { run, at } = await folderWith(notes);
  const { task_id } = JSON.parse((await run('convert', 'notes.md', '--to', 'docx', '--json')).stdout);
  const { stdout } = await run('run', 'Replace "first" with "last"', '--after', task_id, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ parent: task_id, artifacts: [{ version: 2 }] });
  expect(textOfPackage(readFileSync(at('outputs/notes.docx')))).toContain('The first line.');
  expect(textOfPackage(readFileSync(at('outputs/notes (2).docx')))).toContain('The last line.');
});
