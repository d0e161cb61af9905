import { read } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { partOf } from '../documents/reopen';
import { fileOf, filesApp } from '../support/files';
import { landscape, logo } from '../support/pictures';
import { policyRequest, policySections, scriptedWriter, sectionOf } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { docxTemplate, textOfPackage } from '../support/templates';
import { idsWith } from '../support/test-app';

const mediaOf = (bytes) =>
  Object.entries(unzipSync(bytes)).flatMap(([path, file]) => (path.includes('/media/') ? [Buffer.from(file)] : []));

describe('the look of a new file', () => {
  it.each(['docx', 'pptx', 'xlsx'])('takes a brand colour and a logo as %s', async (format) => {
    const { app, work } = await filesApp();
    const { file_id } = await uploadFile(app, 'mark.png', logo().bytes);
    const task = await work('sales.csv', { 'sales.csv': salesCsv }, { format, brand_color: '#0b6e5a', logo: file_id });
    expect([task.error, idsWith(task, 'fail')]).toEqual([null, []]);
    expect(Object.values(unzipSync(task.bytes)).some((part) => Buffer.from(part).includes('0B6E5A'))).toBe(true);
    expect(mediaOf(task.bytes)).toContainEqual(logo().bytes);
  });

  it('is an official notice when the request says so, with the signer as its red head', async () => {
    const write = () =>
      '# 关于元旦放假的通知\n\n各部门：\n\n元旦当天放假，请各部门提前安排好值班和安全检查工作。\n\n示例集团办公室\n[[发文日期]]';
    const { work } = await filesApp({ script: scriptedWriter({ write, judge: () => 'no answer' }) });
    const task = await work('写一份元旦放假的红头通知');
    expect([task.document.issuer, idsWith(task, 'fail')]).toEqual(['示例集团办公室', []]);
    expect(task.document.blocks.at(-1).align).toBe('right');
    expect(partOf(task.bytes, 'word/styles.xml')).toContain('仿宋');
  });

  it('comes from the user’s own file, none of whose text is used', async () => {
    const { work, requests } = await filesApp({ script: scriptedWriter() });
    const own = docxTemplate(['An old secret letter'], { footer: ['Example Ltd, registered office'] });
    const task = await work(`${policyRequest}. Use the styles of house.docx`, { 'house.docx': own });
    expect(task.verdict).toBe('passed');
    expect(textOfPackage(task.bytes)).toContain('Example Ltd, registered office');
    expect(requests.at(-1).prompt).toContain('set by code: the styles and letterhead of house.docx');
    expect(textOfPackage(task.bytes) + JSON.stringify(requests)).not.toContain('old secret');
  });

  it.each([
    [{ template: 'reprot' }, /template: .* or one of report, proposal/],
    [{ brand_color: 'blue' }, /brand_color: a colour is six hex digits/],
    [{ logo: 'nothing' }, /logo: no file has the id/],
  ])('is refused for %o', async (fields, message) => {
    await expect((await filesApp()).work('sales.csv', { 'sales.csv': salesCsv }, fields)).rejects.toThrow(message);
  });
});

describe('writing', () => {
  it.each(['docx', 'pptx', 'pdf'])(
    'takes a %s as source material, whose figures may then be stated',
    async (format) => {
      const write = (request) =>
        sectionOf(request) === 'Equipment' ? `${policySections.Equipment} We own 4,871 laptops.` : undefined;
      const { work, requests } = await filesApp({ script: scriptedWriter({ write }) });
      const source = await fileOf(format, `# Stock\nWe own 4,871 laptops.\n\n${policySections.Attendance}`);
      const task = await work(policyRequest, { [`stock.${format}`]: source });
      expect([task.understanding.intent, task.verdict]).toEqual(['write', 'passed']);
      expect(requests.find(sectionOf).prompt).toContain('We own 4,871 laptops.');
    },
  );

  it('shows an attached picture', async () => {
    const { work } = await filesApp({ script: scriptedWriter() });
    const picture = landscape(160, 90).bytes;
    expect(mediaOf((await work(policyRequest, { 'site.png': picture })).bytes)).toEqual([picture]);
  });

  it('gives a deck its notes, an agenda and a closing slide', async () => {
    const headings = ['Aim', 'Scope', 'Hours', 'Tools', 'Help'];
    const script = scriptedWriter({
      outline: () => ({
        json: { title: 'Remote work', numbered: false, sections: headings.map((heading) => ({ heading, points: '' })) },
      }),
      write: (request) =>
        `- The ${sectionOf(request)} applies to all\n- Ask about ${sectionOf(request)} early\n\nNotes: Pause on ${sectionOf(request)}.`,
    });
    const task = await (await filesApp({ script })).work('Make a deck on remote work, with speaker notes');
    const { blocks, contents } = task.document;
    expect([task.verdict, contents, blocks.at(-1).text]).toEqual(['passed', true, 'Thank you']);
    expect(blocks.filter(({ type }) => type === 'notes').map(({ text }) => text)).toEqual(
      headings.map((name) => `Pause on ${name}.`),
    );
  });

  it('makes a spreadsheet with numbers and a total that is a formula', async () => {
    const write = () =>
      '# Party budget\n\n| Item | Cost |\n|---|---|\n| Food for the guests | 200 |\n| Hire of the hall | 300 |\n| Total | 500 |';
    const { work } = await filesApp({ script: scriptedWriter({ write }) });
    const task = await work(
      'Make a party budget spreadsheet: food 200, hall 300, with a total',
      {},
      { intent: 'write' },
    );
    const cells = Object.values(read(task.bytes).Sheets).flatMap(Object.values);
    expect([task.artifacts[0].filename, idsWith(task, 'fail')]).toEqual(['Party budget.xlsx', []]);
    expect(cells).toContainEqual(expect.objectContaining({ v: 500, f: expect.stringMatching(/^SUM/) }));

    const wrong = await filesApp({ script: scriptedWriter({ write: () => write().replace('500', '550') }) });
    const failed = idsWith(
      await wrong.work('Make a party budget spreadsheet: food 200, hall 300', {}, { intent: 'write' }),
      'fail',
    );
    expect(failed).toEqual(['figures', 'table_totals']);
  });
});
