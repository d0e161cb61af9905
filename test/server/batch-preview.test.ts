import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { inspectArtifact } from '@/lib/server/operations/inspect-artifact';
import { listTasks } from '@/lib/server/operations/list-tasks';
import { previewBatch, previewRow } from '@/lib/server/operations/preview-batch';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { batchApp, contract, staffCsv } from '../support/batch';
import { docxTemplate, textOfPackage } from '../support/templates';
import { sheet, workbook } from '../tables/read/sheets';

const upload = async (app, name, bytes) => (await uploadFile(app, name, Buffer.from(bytes))).file_id;

async function drafted(template, rows, options) {
  const tools = await batchApp(options);
  const body = {
    template: await upload(tools.app, 't.docx', template),
    sheet: await upload(tools.app, 'rows.csv', rows),
  };
  const fileOf = (row, more) => previewRow(tools.app, { row, batch: JSON.stringify({ ...body, ...more }) });
  return { ...tools, body, fileOf, preview: (more, query) => previewBatch(tools.app, { ...body, ...more }, query) };
}

describe('inspecting a stored file', () => {
  it('shows a sheet’s top as it stands, and reads it again with another header or sheet', async () => {
    const { app } = await batchApp();
    const staff = sheet([['Staff list'], ['Name', 'Team'], ['Ada', 'Sales'], ['Bo', 'Legal']]);
    const id = await upload(
      app,
      'a.xlsx',
      workbook({
        Staff: staff,
        Pay: sheet([
          ['Grade', 'Pay'],
          ['A', 1],
        ]),
      }),
    );
    const read = await inspectArtifact(app, id, {});
    expect(read).toMatchObject({ sheets: ['Staff', 'Pay'], header_row: 2, columns: ['Name', 'Team'], row_count: 2 });
    expect(read.top[0]).toEqual({ row: 1, cells: ['Staff list'] });
    expect(await inspectArtifact(app, id, { header_row: '3' })).toMatchObject({ columns: ['Ada', 'Sales'] });
    expect(await inspectArtifact(app, id, { sheet: 'Pay' })).toMatchObject({ columns: ['Grade', 'Pay'] });
  });

  it('lists a template’s fields, and refuses other files', async () => {
    const { app, body } = await drafted(contract, staffCsv);
    expect(await inspectArtifact(app, body.template, {})).toMatchObject({ fields: ['name', '部门', '月薪'] });
    await expect(inspectArtifact(app, await upload(app, 'a.txt', 'x'), {})).rejects.toThrow(/neither a sheet/);
  });
});

describe('a batch’s preview', () => {
  it('names the same problems and gives the same bytes as the batch, and starts nothing', async () => {
    const rows = 'name,部门,入职\n张三,一所,2024-03-15\n李四,,2024-04-01\n张三,二所,2024-05-02\n';
    const template = docxTemplate(['{{name}} {{部门}} {{入职 | date}}']);
    const { app, preview, fileOf, fill } = await drafted(template, rows);
    const seen = await preview();
    const file = await fileOf(4);
    expect((await listTasks(app, {})).tasks).toEqual([]);

    const made = await fill(template, rows, { language: undefined });
    expect(seen).toMatchObject({ total: 3, failed: 1, obstacle: null });
    expect(seen.rows.map(({ problem }) => problem ?? '')).toEqual(made.manifest.map(({ note }) => note));
    expect(file.artifact.filename).toBe('张三_2.docx');
    expect(Buffer.from(made.files['张三_2.docx']).equals(await buffer(file.pieces))).toBe(true);
    await expect(fileOf(3)).rejects.toThrow('第 3 行（李四）：“部门”列为空');
    await expect(fileOf(9)).rejects.toMatchObject({ code: 'not_found' });
  });

  it('lists a field with no column, and goes on once it has one and its blanks are allowed', async () => {
    const template = docxTemplate(['{{Name}}: {{Salary}}{{#Note}} ({{Note}}){{/Note}}']);
    const { preview, fileOf } = await drafted(template, 'Name,Pay,Note\nAda,,\nBo,5,TBD\n');
    expect(await preview()).toMatchObject({
      obstacle: expect.stringContaining('"Salary"'),
      fields: [{ column: 'Name', example: 'Ada' }, { field: 'Salary', column: null }, { is_required: false }],
    });
    const map = { Salary: 'Pay' };
    expect(await preview({ map }, { only: 'problems' })).toMatchObject({
      fields: [{}, { column: 'Pay', blanks: 1, is_required: true }, {}],
      rows: [{ row: 2, problem: 'column "Pay" is blank' }],
      doubts: [expect.stringContaining('TBD')],
    });
    expect(await preview({ map, allow_blank: ['Pay'] })).toMatchObject({ total: 2, failed: 0 });
    expect(textOfPackage(await buffer((await fileOf(3, { map })).pieces))).toContain('Bo: 5 (TBD)');
  });

  it('pages, searches and groups', async () => {
    const template = docxTemplate(['{{Client}} owes {{Amount | sum}}']);
    const { preview, fileOf } = await drafted(template, 'Client,Amount\nAda,1\nBo,2\nAda,3\n');
    expect(await preview({}, { limit: 1, cursor: '2' })).toMatchObject({ rows: [{ row: 3 }], next_cursor: '3' });
    expect(await preview({}, { q: 'ada' })).toMatchObject({ gathers_rows: true, rows: [{ row: 2 }, { row: 4 }] });
    expect(await preview({ group_by: 'Client' })).toMatchObject({ total: 2 });
    expect(textOfPackage(await buffer((await fileOf(4, { group_by: 'Client' })).pieces))).toContain('Ada owes 4');
  });

  it('checks the fields of a sentence, and asks no model', async () => {
    const { preview, fileOf, requests } = await drafted(contract, staffCsv.replace('8100', ''), { script: () => 'x' });
    const described = { template: undefined, task_template: '为{name}写一份工资为{月薪}的证明' };
    expect(await preview(described)).toMatchObject({ total: 5, failed: 1 });
    await expect(fileOf(3, described)).rejects.toThrow(/template of your own/);
    expect(requests).toEqual([]);
  });

  it('refuses bad input by name', async () => {
    const { app, body, preview } = await drafted(contract, staffCsv);
    await expect(preview({ template: undefined })).rejects.toThrow(/task_template/);
    await expect(preview({ template: body.sheet })).rejects.toThrow(/rows.csv is no template/);
    await expect(preview({ xlsx_path: 'a.xlsx' })).rejects.toThrow(/xlsx_path/);
    await expect(previewRow(app, { batch: '{', row: 2 })).rejects.toThrow(/^batch: must be JSON/);
  });
});
