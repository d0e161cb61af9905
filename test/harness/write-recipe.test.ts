import { describe, expect, it } from 'vitest';
import { layers } from '@/lib/core/trace';
import { getTrace } from '@/lib/server/operations/get-trace';
import {
  judgeReply,
  kindOf,
  policyRequest,
  policySections,
  scriptedWriter,
  sectionOf,
} from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { idsWith, testApp } from '../support/test-app';

describe('writing a document', () => {
  it.each(['docx', 'pdf', 'pptx', 'md', 'txt'])('delivers a %s file that passes review', async (format) => {
    const { run } = await testApp({ script: scriptedWriter() });
    const task = await run(policyRequest, { format });
    expect(task).toMatchObject({ status: 'done', done: 4, total: 4, quality: { verdict: 'passed', rounds: 1 } });
    expect(task.artifacts).toMatchObject([{ filename: `Remote Work Policy.${format}`, state: 'active' }]);
    expect(idsWith(task, 'pass')).toEqual(expect.arrayContaining(['section:attendance', 'section:confidentiality']));
  });

  it.each([3, 4])(
    'makes %i slides of three named topics at once, with a cover only if there is room',
    async (count) => {
      const { run } = await testApp({ script: scriptedWriter() });
      const task = await run(`Make ${count} slides covering attendance, equipment and confidentiality`, {
        format: 'pptx',
      });
      expect(task.quality).toMatchObject({ verdict: 'passed', rounds: 1 });
      expect(task.quality.checks.find(({ id }) => id === 'count:slides').detail).toContain(`It has ${count} slides`);
      expect(task.artifacts[0].filename).toBe('Remote Work Policy.pptx');
    },
  );

  it('traces all eight layers in order, and sends the request verbatim with every call', async () => {
    const { app, run, requests } = await testApp({ script: scriptedWriter() });
    const task = await run(policyRequest);
    const nodes = (await getTrace(app, task.task_id)).map(({ node }) => node);
    expect(nodes.filter((node) => layers.includes(node))).toEqual([...layers]);
    expect(requests.map(kindOf)).toEqual(['understand', 'outline', 'write', 'write', 'write', 'judge']);
    expect(requests.filter(({ prompt }) => !prompt.includes(policyRequest))).toEqual([]);
    expect(task.usage.model_calls).toBe(6);
    expect(task.usage.output_tokens).toBeGreaterThan(0);
  });

  it('fails at once without a model, and says how to get one', async () => {
    const task = await (await testApp()).run(policyRequest);
    expect(task).toMatchObject({ status: 'failed', error: { code: 'model_required' }, artifacts: [], plan: [] });
    expect(task.error.message).toContain('octavo model pull');
  });

  it('adds a required topic that the outline left out', async () => {
    const outline = () => ({
      json: { title: 'Policy', numbered: true, sections: [{ heading: '1. Attendance', points: '' }] },
    });
    const task = await (await testApp({ script: scriptedWriter({ outline }) })).run(policyRequest);
    expect(task.text.match(/^## .+/gm).map((line) => line.replace('\\', ''))).toEqual([
      '## 1. Attendance',
      '## 2. Equipment',
      '## 3. Confidentiality',
    ]);
    expect(task.quality.verdict).toBe('passed');
  });

  it('goes on by rules, and says so, when the model cannot give JSON', async () => {
    const prose = () => 'I would be glad to help.';
    const script = scriptedWriter({ understand: prose, outline: prose, judge: prose });
    const task = await (await testApp({ script })).run(policyRequest);
    expect(task.text).toContain(policySections.Equipment);
    expect(task.notices.map(({ code }) => code)).toEqual(expect.arrayContaining(['rules_only', 'no_plan']));
    expect(task.quality.verdict).toBe('needs_review');
    expect(idsWith(task, 'unchecked')).toContain('fulfils_request');
  });

  it('lists proposed terms and ruled blanks for the user, and passes', async () => {
    const write = (request) =>
      sectionOf(request) === 'Equipment' ? `${policySections.Equipment} Report faults to [[IT contact]].` : undefined;
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest, { format: 'txt' });
    const notice = (code) => task.notices.find((candidate) => candidate.code === code).message;
    expect(task.text).toContain('Report faults to ________.');
    expect(notice('blanks')).toContain('IT contact');
    expect(notice('proposed_terms')).toMatch(/9:00.*three days/);
    expect(task.quality.verdict).toBe('passed');
  });

  it('writes a short piece in one call, with no outline', async () => {
    const write = () =>
      '# Office closed\n\nDear all,\n\nThe office is closed on 4 March. Please work from home.\n\nThanks';
    const { run, requests } = await testApp({ script: scriptedWriter({ write }) });
    const task = await run('Write a memo saying that the office is closed on 4 March');
    expect(requests.map(kindOf)).toEqual(['understand', 'write', 'judge']);
    expect(task).toMatchObject({ artifacts: [{ filename: 'Office closed.md' }], quality: { verdict: 'passed' } });
  });

  it('gives the writer the attached text and the sheet’s computed findings, and lets them ground figures', async () => {
    const write = () => '# Update\n\nRevenue was 6,000, and returns were 312 in all.';
    const { run, requests } = await testApp({ script: scriptedWriter({ write }) });
    const attach = { 'sales.csv': salesCsv, 'notes.txt': 'Returns: 312.' };
    const task = await run('Write an email about our results', { attach });
    expect(requests.find((request) => kindOf(request) === 'write').prompt).toMatch(/6,000[\s\S]*Returns: 312/);
    expect(task.quality.verdict).toBe('passed');
  });

  it('excerpts a source that is too long for the model, keeps what matters, and says so', async () => {
    const notes = `${'The canteen menu changes with the seasons.\n'.repeat(4000)}All equipment is insured by the firm.`;
    const { run, requests } = await testApp({ script: scriptedWriter() });
    const task = await run(policyRequest, { attach: { 'notes.md': notes } });
    const { prompt } = requests.find((request) => sectionOf(request) === 'Equipment');
    expect(prompt).toContain('All equipment is insured');
    expect(prompt.length).toBeLessThan(notes.length / 4);
    expect(task.notices.map(({ code }) => code)).toContain('excerpted');
  });

  it('makes each format that the request names, from one text', async () => {
    const { run, requests } = await testApp({ script: scriptedWriter() });
    const task = await run(`${policyRequest}. Deliver it as Word and PDF.`, { format: undefined });
    expect(task.artifacts.map(({ filename }) => filename).sort()).toEqual([
      'Remote Work Policy.docx',
      'Remote Work Policy.pdf',
    ]);
    expect(requests).toHaveLength(6);
  });

  it('does not believe a judge that says yes to everything', async () => {
    const judge = (request) => judgeReply(request, () => ({ answer: 'yes', quote: 'Remote Work Policy' }));
    const task = await (await testApp({ script: scriptedWriter({ judge }) })).run(policyRequest);
    expect(task.quality.verdict).toBe('needs_review');
    expect(task.quality.checks.filter(({ by, status }) => by === 'judge' && status !== 'unchecked')).toEqual([]);
  });

  it('takes evidence about a section from that section alone', async () => {
    const judge = (request) =>
      judgeReply(request, (question) =>
        /section on "att/.test(question) ? { quote: 'lends each remote employee' } : undefined,
      );
    const task = await (await testApp({ script: scriptedWriter({ judge }) })).run(policyRequest);
    expect(idsWith(task, 'unchecked')).toEqual(['topic:attendance']);
  });

  it('does not pass a file that the judge doubts, even without evidence', async () => {
    const judge = (request) =>
      judgeReply(request, (question) =>
        /agree with/.test(question) ? { answer: 'no', quote: 'One says nine, one ten' } : undefined,
      );
    const task = await (await testApp({ script: scriptedWriter({ judge }) })).run(policyRequest);
    expect([task.quality.verdict, ...idsWith(task, 'unchecked')]).toEqual(['needs_review', 'consistent']);
  });

  it.each([
    ['offers only the title as evidence', () => ({ quote: 'Remote Work Policy' })],
    [
      'misquotes more than once',
      (question) => (/section on/.test(question) ? { quote: 'Not in the file' } : undefined),
    ],
  ])('does not believe a judge that %s', async (_, decide) => {
    const task = await (
      await testApp({ script: scriptedWriter({ judge: (request) => judgeReply(request, decide) }) })
    ).run(policyRequest);
    expect([task.quality.verdict, idsWith(task, 'unchecked')[0]]).toEqual(['needs_review', 'fulfils_request']);
  });

  it.each([
    ['fulfils_request', /what the request asks for/],
    ['topic:attendance', /section on "att/],
    ['faithful', /supported by the material/],
    ['consistent', /agree with each other/],
  ])('passes %s on a yes with evidence, and fails it on a no', async (id, asked) => {
    const attach = id === 'faithful' ? { 'notes.txt': 'Staff start at 9:00 and give three days of notice.' } : {};
    const statusOn = async (answer) => {
      const said = { answer, quote: 'Employees must be reachable', fix: '' };
      const judge = (request) => judgeReply(request, (question) => (asked.test(question) ? said : undefined));
      const { quality } = await (await testApp({ script: scriptedWriter({ judge }) })).run(policyRequest, { attach });
      return quality.checks.find((check) => check.id === id).status;
    };
    expect([await statusOn('yes'), await statusOn('no')]).toEqual(['pass', 'fail']);
  });

  it('puts the sections in the order that the request gives, whatever the outline says', async () => {
    const { run } = await testApp({ script: scriptedWriter() });
    const task = await run('Write a remote work policy in this order: Equipment, Confidentiality, Attendance');
    expect(task.text).toMatch(/Equipment[\s\S]*Confidentiality[\s\S]*Attendance/);
    expect([task.quality.verdict, task.quality.rounds]).toEqual(['passed', 1]);
  });

  it('does not believe a quote that is not in the file', async () => {
    const judge = (request) => judgeReply(request, () => ({ quote: 'Staff enjoy unlimited leave' }));
    const task = await (await testApp({ script: scriptedWriter({ judge }) })).run(policyRequest);
    expect(idsWith(task, 'unchecked')).toContain('fulfils_request');
  });
});
