import { readdirSync, readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { deleteTask } from '@/lib/server/operations/delete-task';
import { openArtifact } from '@/lib/server/operations/open-artifact';
import { batchApp, contract, names, parseManifest, staffCsv } from '../../support/batch';
import { tempFolder } from '../../support/temp-folder';
import { textOfPackage } from '../../support/templates';
import { idsWith } from '../../support/test-app';

const everything = [...names.map((name) => `${name}.docx`), 'manifest.csv'].sort();
const listing = (folder) => readdirSync(folder).sort();
const packsIn = (app, { task_id }) => join(app.config.dataDir, 'files', `${task_id}.packs`);

/** Flips one bit inside the text of one row's file, where the store has written it. */
function damage(path, marker) {
  const bytes = readFileSync(path);
  const at = bytes.indexOf(marker);
  if (at < 0) return;
  bytes[at] ^= 1;
  writeFileSync(path, bytes);
}

describe('a file that is damaged', () => {
  it('once it is written is held back and named by its row, and a retry makes that row alone', async () => {
    const { app, fill, retry } = await batchApp();
    const { read } = app.store.batches;
    vi.spyOn(app.store.batches, 'read').mockImplementationOnce((range) => {
      damage(join(app.config.dataDir, 'files', range.pack), '8102');
      return read(range);
    });
    const out = tempFolder();
    const task = await fill(contract, staffCsv, { saving: { out } });
    expect(task.errors).toEqual([
      expect.stringMatching(/^Row 4 \(王五\): its file failed verification: .*document\.xml/),
    ]);
    expect([task.quality.verdict, idsWith(task, 'fail')]).toEqual(['needs_review', ['files']]);
    expect([...Object.keys(task.files), ...listing(out)]).not.toContain('王五.docx');

    const again = await retry(task, { saving: {} });
    expect(again.notice('kept')).toBe('Files kept from the earlier run: 4. Made now: 1.');
    expect(again.text('王五.docx')).toContain('8102');
    expect([again.quality.verdict, listing(out)]).toEqual(['passed', everything]);
  });

  it('in the store later on is not served, and a retry makes it again', async () => {
    const { app, fill, retry } = await batchApp();
    const task = await fill(contract, staffCsv);
    for (const pack of readdirSync(packsIn(app, task))) damage(join(packsIn(app, task), pack), '8101');
    await expect(openArtifact(app, `${task.task_id}-3`)).rejects.toMatchObject({ code: 'gone' });
    expect((await retry(task)).text('李四.docx')).toContain('8101');
  });
});

describe('a retry with a corrected sheet', () => {
  it('makes the failed and changed rows, leaves the other files untouched, and replaces the manifest', async () => {
    const { fill, retry } = await batchApp();
    const out = tempFolder();
    const task = await fill(contract, staffCsv.replace(',8101', ','), { saving: { out } });
    const written = statSync(join(out, '张三.docx'), { bigint: true }).mtimeNs;

    const again = await retry(task, { attach: { 'fixed.csv': staffCsv.replace('8104', '9999') }, saving: {} });
    expect(again).toMatchObject({ done: 5, errors: [], quality: { verdict: 'passed' } });
    expect(again.notice('kept')).toBe('Files kept from the earlier run: 3. Made now: 2.');
    expect(Object.keys(again.files)).toEqual(names.map((name) => `${name}.docx`));
    expect(listing(out)).toEqual(everything);
    expect(statSync(join(out, '张三.docx'), { bigint: true }).mtimeNs).toBe(written);
    expect(textOfPackage(readFileSync(join(out, '孙七.docx')))).toContain('9999');
    expect(parseManifest(readFileSync(join(out, 'manifest.csv'))).map(({ status }) => status)).toEqual(
      Array(5).fill('ok'),
    );
  });

  it('sets aside the files of rows that are gone, renamed or now bad', async () => {
    const { fill, retry } = await batchApp();
    const out = tempFolder();
    const task = await fill(contract, staffCsv, { saving: { out } });
    const rows = staffCsv
      .replace('张三', '张叁')
      .replace(',8101', ',')
      .replace(/孙七.*\n/, '');
    const again = await retry(task, { attach: { 'rows.csv': rows }, saving: {} });
    expect(listing(out)).toEqual(['manifest.csv', 'superseded', '张叁.docx', '王五.docx', '赵六.docx']);
    expect([listing(join(out, 'superseded')), again.notice('superseded')]).toEqual([
      ['孙七.docx', '张三.docx', '李四.docx'],
      expect.stringContaining('3'),
    ]);
  });

  it('never replaces a file that the user has edited since', async () => {
    const { fill, retry } = await batchApp();
    const out = tempFolder();
    const task = await fill(contract, staffCsv, { saving: { out } });
    writeFileSync(join(out, '孙七.docx'), 'my edits');
    await retry(task, { attach: { 'rows.csv': staffCsv.replace('8104', '9999') }, saving: {} });
    expect(readFileSync(join(out, '孙七.docx'), 'utf8')).toBe('my edits');
    expect(parseManifest(readFileSync(join(out, 'manifest.csv'))).at(-1).file).toBe('孙七 (2).docx');
  });
});

describe('saving', () => {
  it('overwrites only when forced, and does not double a file that is already there', async () => {
    const { fill } = await batchApp();
    const out = tempFolder();
    await fill(contract, staffCsv, { saving: { out } });
    const repeated = await fill(contract, staffCsv, { saving: { out } });
    expect([listing(out), repeated.notice('already_saved')]).toEqual([
      everything,
      expect.stringContaining('5 of the files'),
    ]);

    writeFileSync(join(out, '张三.docx'), 'mine');
    const beside = await fill(contract, staffCsv, { saving: { out } });
    expect([readFileSync(join(out, '张三.docx'), 'utf8'), beside.notice('renamed')]).toEqual([
      'mine',
      expect.stringContaining('张三 (2).docx'),
    ]);
    await fill(contract, staffCsv, { saving: { out, force: true } });
    expect(textOfPackage(readFileSync(join(out, '张三.docx')))).toContain('8100');
  });

  it('finishes a file that a killed run left cut short', async () => {
    const { fill } = await batchApp();
    const out = tempFolder();
    const { files } = await fill(contract, staffCsv, { saving: { out } });
    truncateSync(join(out, '张三.docx'), 700);
    truncateSync(join(out, '李四.docx'), 0);
    await fill(contract, staffCsv, { saving: { out } });
    expect(listing(out)).toEqual(everything);
    for (const name of ['张三.docx', '李四.docx']) expect(readFileSync(join(out, name)).equals(files[name])).toBe(true);
  });

  it('does not follow a link that a row names as its folder', async () => {
    const { fill } = await batchApp();
    const [out, elsewhere] = [tempFolder(), tempFolder()];
    symlinkSync(elsewhere, join(out, '第1研究所'), 'junction');
    const task = await fill(contract, staffCsv, { name: '{部门}/{name}.docx', saving: { out } });
    expect([task.error.message, listing(elsewhere)]).toEqual([expect.stringContaining('leads out of the folder'), []]);
  });
});

it('removes every stored byte of a batch with its task', async () => {
  const { app, fill } = await batchApp();
  const task = await fill(contract, staffCsv);
  await deleteTask(app, task.task_id);
  expect(listing(join(app.config.dataDir, 'files'))).toEqual(task.inputs.map(({ file_id }) => file_id).sort());
});
