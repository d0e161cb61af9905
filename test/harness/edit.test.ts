import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readTable } from '@/lib/tables/read/read-table';
import { partOf, readBack } from '../documents/reopen';
import { fileOf, filesApp } from '../support/files';
import { needsSetting } from '../support/outside';
import { judgeReply } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { idsWith } from '../support/test-app';

const lease = '# Rent\nThe rent is **1,2**00 a month.\n# Notice\nEither side may end the lease in writing.';
const deck = '# One\n- First point\n# Two\n- Second point';

/** A model that gives these replies in turn, and judges by `decide`. */
function editor(replies, decide) {
  const left = [...replies];
  return (request) => {
    if (!request.system.startsWith('You review')) return left.length > 1 ? left.shift() : left[0];
    return judgeReply({ prompt: request.prompt.replace('<document>\n', '$&# \n') }, decide);
  };
}

const edits = (...list) => ({ json: { edits: list, cannot: null } });
const addClause = (text) => ({ op: 'insert', what: 'section', title: 'Pets', text, before: 'Notice', slide: null });

describe('an edit', () => {
  it('is the next version of its file each time, and the old version is kept', async () => {
    const { work, bytesOf } = await filesApp();
    const original = await fileOf('docx', lease);
    const second = await work('Replace "1,200" with "1,350" in lease.docx', { 'lease.docx': original });
    expect([second.verdict, second.usage.model_calls]).toEqual(['passed', 0]);
    expect(second.artifacts).toMatchObject([
      { filename: 'lease.docx', version: 2, previous: second.inputs[0].file_id },
    ]);
    expect(second.said('changed')).toEqual([expect.stringMatching(/1,200.*1,350/)]);

    const previous = second.artifacts[0].file_id;
    const third = await work(
      'lease.docx',
      {},
      { files: [previous], edits: [{ op: 'delete', what: 'section', at: 'Notice' }] },
    );
    expect(third.artifacts).toMatchObject([{ version: 3, previous }]);
    expect(third.text).toBe('Lease\n# Rent\nThe rent is 1,350 a month.');
    expect(await bytesOf(second.inputs[0].file_id)).toEqual(Buffer.from(original));
    expect(await bytesOf(previous)).toEqual(second.bytes);
  });

  it('adds one slide to three, and leaves the three unchanged', async () => {
    const { work, bytesOf } = await filesApp();
    const original = await fileOf('pptx', deck);
    const slide = { op: 'insert', what: 'slide', title: 'Three', text: '- Third point' };
    const task = await work('deck.pptx', { 'deck.pptx': original }, { edits: [slide] });
    const slidesOf = (bytes) =>
      Object.entries(unzipSync(bytes)).filter(([path]) => /slides\/slide\d+\.xml$/.test(path));
    expect([task.verdict, slidesOf(original).length, slidesOf(task.bytes).length]).toEqual(['passed', 3, 4]);
    expect(slidesOf(task.bytes)).toEqual(expect.arrayContaining(slidesOf(original)));
    expect(await bytesOf(task.artifacts[0].previous)).toEqual(Buffer.from(original));
  });

  it('takes a CSV as a workbook, and gives each split-off file', async () => {
    const { work } = await filesApp();
    const sorted = await work('Sort by Revenue, descending, then add a total', { 'sales.csv': salesCsv });
    const [cells] = Object.values(read(sorted.bytes).Sheets);
    expect([sorted.verdict, sorted.artifacts[0].filename]).toEqual(['passed', 'sales.xlsx']);
    expect([cells.D2.v, cells.D8.v, cells.D8.f]).toEqual([1860, 6000, expect.stringContaining('D2:D7')]);

    const split = await work('按Region拆分成多个文件', { 'sales.csv': salesCsv });
    expect(split.artifacts.map(({ filename }) => filename)).toEqual([
      expect.stringContaining('East'),
      expect.stringContaining('West'),
    ]);
  });

  it('renames a sheet with no model, but not that of a CSV', async () => {
    const { work } = await filesApp();
    const { bytes } = await work('Sort by Revenue', { 'sales.csv': salesCsv });
    const renamed = await work(`把工作表“${read(bytes).SheetNames[0]}”改名为“汇总”`, { 'a.xlsx': bytes });
    expect([renamed.verdict, read(renamed.bytes).SheetNames]).toEqual(['passed', ['汇总']]);
    const refused = await work('Rename the sheet sales to Final', { 'sales.csv': salesCsv });
    expect(refused.error.message).toMatch(/no sheet to rename/);
  });

  it.each([
    ['Replace "9,999" with "1"', {}, 'invalid_input', /9,999/],
    ['a.docx', { edits: [{ op: 'replace', find: 'rent' }] }, 'invalid_input', /edits\.0\.with/],
    ['Rewrite the first section more warmly', {}, 'model_required', /needs a model/],
    ['Replace "rent" with "fee"', { theme: 'official' }, 'invalid_input', /takes no theme/],
  ])('is refused, and nothing is made, for "%s"', async (message, fields, code, reason) => {
    const task = await (await filesApp()).work(message, { 'a.docx': await fileOf('docx', lease) }, fields);
    expect([task.error, task.artifacts]).toEqual([{ code, message: expect.stringMatching(reason) }, []]);
  });

  it('makes its replacements all at once, so that two names can change places', async () => {
    const attach = { 'a.docx': await fileOf('docx', '由乙方支付给甲方，见 a.docx 的附件。') };
    const task = await (await filesApp()).work(
      '把“甲方”改成“乙方”，把“乙方”改成“甲方”，把“a.docx”改成“b.docx”',
      attach,
    );
    expect([task.verdict, task.text]).toEqual(['passed', 'Lease\n由甲方支付给乙方，见 b.docx 的附件。']);
    expect(task.said('changed').map((change) => change.match(/“.+?”/g).join(''))).toEqual([
      '“甲方”“乙方”',
      '“乙方”“甲方”',
      '“a.docx”“b.docx”',
    ]);
  });

  it('renames the title among a file’s properties too', async () => {
    const task = await (await filesApp()).work('Replace "Lease" with "R&D lease"', {
      'a.docx': await fileOf('docx', lease),
    });
    expect([task.verdict, partOf(task.bytes, 'docProps/core.xml')]).toEqual([
      'passed',
      expect.stringContaining('>R&amp;D lease<'),
    ]);
  });

  it('goes to a report’s first table, and says where replaced text remains', async () => {
    const { work } = await filesApp();
    const { bytes } = await work('sales.csv', { 'sales.csv': salesCsv }, { format: 'xlsx' });
    expect((await work('Sort by Revenue', { 'a.xlsx': bytes })).said('changed')).toEqual([
      expect.stringMatching(/^Sorted/),
    ]);
    const replaced = await work('Replace "Revenue" with "Sales"', { 'a.xlsx': bytes });
    expect([replaced.verdict, replaced.said('text_remains')]).toEqual([
      'needs_review',
      [expect.stringContaining('Overview')],
    ]);
  });

  it('is converted afterwards when the request asks for both', async () => {
    const { work, bytesOf } = await filesApp();
    const task = await work('Replace "1,200" with "1,350" and convert to PDF', {
      'a.docx': await fileOf('docx', lease),
    });
    expect([task.verdict, task.artifacts.map(({ filename }) => filename)]).toEqual(['passed', ['a.docx', 'a.pdf']]);
    expect(JSON.stringify(await readBack(await bytesOf(task.artifacts[1].file_id), 'pdf'))).toContain('1,350');
  });

  it('changes the file that is named, and asks which when none is', async () => {
    const { work } = await filesApp();
    const attach = { 'a.docx': await fileOf('docx', lease), 'b.docx': await fileOf('docx', lease) };
    expect((await work('Replace "rent" with "fee" in b.docx', attach)).artifacts).toMatchObject([
      { filename: 'b.docx' },
    ]);
    expect((await work('Replace "rent" with "fee"', attach)).error.message).toMatch(/name it/);
  });

  it('is refused for a PDF, with the way on', async () => {
    const task = await (await filesApp()).work('Replace "rent" with "fee"', { 'a.pdf': await fileOf('pdf', lease) });
    expect(task.error.message).toMatch(/not a\.pdf\. Convert it/);
  });
});

describe('an edit that a model works out', () => {
  const request = 'Add a clause that forbids pets, before the notice';
  async function edit(script) {
    const { work, requests } = await filesApp({ script });
    return { ...(await work(request, { 'a.docx': await fileOf('docx', lease) })), requests };
  }

  it('is made, and passes only once the judge has seen the changes', async () => {
    const task = await edit(editor([edits(addClause('No pets are allowed.'))]));
    expect(task.text).toMatch(/a month\.\n# Pets\nNo pets are allowed\.\n# Notice/);
    expect([task.verdict, idsWith(task, 'pass')]).toEqual([
      'passed',
      expect.arrayContaining(['edits', 'fulfils_request']),
    ]);
    for (const { prompt } of task.requests) expect(prompt).toContain(request);

    const no = (question) =>
      question.includes('every change') ? { answer: 'no', quote: '', fix: 'Wrong place.' } : undefined;
    expect(idsWith(await edit(editor([edits(addClause('No pets.'))], no)), 'fail')).toEqual(['fulfils_request']);
  });

  it('is asked for again with the refusal in hand', async () => {
    const task = await edit(
      editor([edits({ ...addClause('No pets.'), before: 'Termination' }), edits(addClause('No pets.'))]),
    );
    expect([task.verdict, task.requests[1].prompt]).toEqual([
      'passed',
      expect.stringMatching(/refused: .*Termination/),
    ]);
  });

  it('needs review for a figure of its own, or a part that it could not do', async () => {
    expect((await edit(editor([edits(addClause('Pets caused 4,870 in damage last year.'))]))).verdict).toBe(
      'needs_review',
    );
    const partly = await edit(
      editor([{ json: { edits: [addClause('No pets.')], cannot: 'A picture cannot be added.' } }]),
    );
    expect(idsWith(partly, 'fail')).toEqual(['edits_whole']);
  });

  it('needs review for a number of its own in a cell', async () => {
    const add = (revenue) => edits({ op: 'add_rows', rows: [[{ date: '2025-03-01' }, 'East', 'Desk', revenue, null]] });
    const verdictOf = async (revenue) =>
      (
        await (
          await filesApp({ script: editor([add(revenue)]) })
        ).work('Add a row for a desk in the East on 2025-03-01, for 777', { 'a.csv': salesCsv })
      ).verdict;
    expect([await verdictOf(777), await verdictOf(70301)]).toEqual(['passed', 'needs_review']);
  });

  it.each([
    ['4,740', 'passed'],
    ['4,750', 'needs_review'],
  ])('may retype a table’s total only as the sum of its rows: %s', async (total, verdict) => {
    const fees =
      '| Item | Fee |\n|---|---|\n| Survey | 3,500 |\n| Drone | 900 |\n| Report | 1,240 |\n| Total | 5,640 |';
    const changes = edits({ op: 'delete', what: 'row', at: 'Drone' }, { op: 'replace', find: '5,640', with: total });
    const { work } = await filesApp({ script: editor([changes]) });
    const task = await work('Remove the drone row and correct the total', { 'a.docx': await fileOf('docx', fees) });
    expect(task.verdict).toBe(verdict);
  });

  it('may take its figures from an attached sheet', async () => {
    const { work, requests } = await filesApp({
      script: editor([edits({ op: 'replace', find: '1,200', with: '1,860' })]),
    });
    const task = await work('根据a.csv更新租金', { 'a.docx': await fileOf('docx', lease), 'a.csv': salesCsv });
    expect([task.verdict, task.artifacts[0].filename]).toEqual(['passed', 'a.docx']);
    expect(requests[0].prompt).toContain('East | Desk | 1860');
  });

  it('says so when the model saw only part of the file', async () => {
    const { work } = await filesApp({ script: editor([edits(addClause('No pets.'))]) });
    const long = `${lease}\n\n${`${'The tenant keeps the garden tidy. '.repeat(50)}\n\n`.repeat(100)}`;
    const task = await work(request, { 'a.docx': await fileOf('docx', long) });
    expect(task.said('excerpted')).toEqual([expect.stringContaining('a.docx')]);
  });

  it('fails, and changes nothing, when no reply can be used', async () => {
    const task = await edit(editor(['Sure, I have edited the file!']));
    expect([task.error.code, task.artifacts, task.requests.length]).toEqual(['bad_reply', [], 3]);
  });
});

const corpus = needsSetting('OCTAVO_CORPUS');
const otherSheets = corpus ? readdirSync(join(corpus, 'sheets')).filter((name) => /\.(?:csv|xls)$/.test(name)) : [];

describe.skipIf(!corpus)('other people’s CSV and .xls files', () => {
  it.each(otherSheets)('%s gains a column, and shows every other cell as it did', async (name) => {
    const bytes = readFileSync(join(corpus, 'sheets', name));
    const encoding = name.startsWith('windows-1252') ? 'windows-1252' : undefined;
    const added = { op: 'add_column', heading: 'Added', formula: '1+1' };
    const task = await (await filesApp()).work(name, { [name]: bytes }, { edits: [added], encoding });
    const shown = ({ columns, rows }) => [columns, ...rows.map(({ cells }) => cells.map(({ text }) => text))];
    const [before, after] = [await readTable(bytes, name, { encoding }), await readTable(task.bytes, 'a.xlsx')];
    expect(shown(after)).toEqual(shown(before).map((row, at) => [...row, at === 0 ? 'Added' : '2']));
  });
});
