import { describe, expect, it } from 'vitest';
import {
  isRevision,
  judgeReply,
  kindOf,
  policyRequest,
  policySections,
  scriptedWriter,
  sectionOf,
} from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { idsWith, testApp } from '../support/test-app';

const invented = `${policySections.Equipment} Laptop losses fell 37% last year.`;

/** Gives a faulty Equipment section at first, or every time. */
async function runWithFault(reply, { stubborn = false, ...fields } = {}) {
  const write = (request) =>
    sectionOf(request) === 'Equipment' && (stubborn || !isRevision(request)) ? reply : undefined;
  const { run, requests } = await testApp({ script: scriptedWriter({ write }) });
  return { task: await run(policyRequest, fields), revisions: requests.filter(isRevision), requests };
}

const repairedIds = (task) => task.quality.repaired.map(({ id }) => id);

describe('repair', () => {
  it.each(['docx', 'pdf', 'pptx'])(
    'catches a missing required section in %s, and writes only that again',
    async (format) => {
      const { task, revisions } = await runWithFault('## Equipment', { format });
      expect(task.quality).toMatchObject({ verdict: 'passed', rounds: 2 });
      expect(repairedIds(task)).toContain('section:equipment');
      expect(revisions.map(sectionOf)).toEqual(['Equipment']);
      expect(task.plan.map(({ attempts }) => attempts)).toEqual([1, 2, 1, 2]);
      expect(task.artifacts).toHaveLength(1);
    },
  );

  it.each(['docx', 'pdf', 'pptx', 'md'])(
    'catches an invented figure in %s, and tells the writer which',
    async (format) => {
      const { task, revisions } = await runWithFault(invented, { format });
      expect(task.quality).toMatchObject({ verdict: 'passed', rounds: 2 });
      expect(task.quality.repaired).toMatchObject([{ id: 'figures', problems: [{ where: 'Equipment' }] }]);
      expect(revisions).toHaveLength(1);
      expect(revisions[0].prompt).toContain('No source gives 37%');
    },
  );

  it('catches a budget whose rows do not add up', async () => {
    const budget = '| Item | Budget |\n|---|---|\n| Laptop | $900 |\n| Screen | $200 |\n| Total | $1,200 |';
    const { task } = await runWithFault(`${policySections.Equipment}\n\n${budget}`);
    expect(task.quality.repaired).toMatchObject([
      { id: 'table_totals', detail: expect.stringContaining('1,100 ≠ $1,200') },
    ]);
  });

  it('stops when a repair does not help, and delivers the file as needing review', async () => {
    const { task, requests } = await runWithFault(invented, { stubborn: true });
    expect(task).toMatchObject({ status: 'done', quality: { verdict: 'needs_review', rounds: 2, repaired: [] } });
    expect(idsWith(task, 'fail')).toEqual(['figures']);
    expect(task.quality.scores.accuracy).toBeLessThan(1);
    expect(requests.map(kindOf)).not.toContain('judge');
  });

  it('goes on when a repair slips in a new fault, and mends that one', async () => {
    const { Equipment } = policySections;
    const replies = [invented, { text: Equipment.slice(0, -12), finish: 'length' }, Equipment];
    const write = (request) => (sectionOf(request) === 'Equipment' ? replies.shift() : undefined);
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.quality).toMatchObject({ verdict: 'passed', rounds: 3 });
    expect(repairedIds(task)).toEqual(['figures', 'endings']);
  });

  it('stops when repairs only swap faults that were seen before, and delivers the first of the best', async () => {
    const replies = [37, 38, 37, 38].map((share) => invented.replace('37', share));
    const write = (request) => (sectionOf(request) === 'Equipment' ? replies.shift() : undefined);
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.quality).toMatchObject({ verdict: 'needs_review', rounds: 3, repaired: [], changes: [] });
    expect(task.text).toContain('37%');
  });

  it('keeps the earlier round when the repair is worse', async () => {
    const write = (request) => (sectionOf(request) === 'Equipment' ? (isRevision(request) ? '' : invented) : undefined);
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.text).toContain('37%');
    expect(idsWith(task, 'fail')).toEqual(['figures']);
  });

  it('takes no rewrite for progress that mends one check and adds many faults', async () => {
    const worse = `${policySections.Equipment}\n\n${'<request> Noise.\n\n'.repeat(6)}`;
    const write = (request) =>
      sectionOf(request) === 'Equipment' ? (isRevision(request) ? worse : `${invented} It is **open.`) : undefined;
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.text).not.toContain('Noise');
  });

  it('holds a policy to its sources, even if the model calls it public knowledge', async () => {
    const understand = () => ({ json: { subject: 'public_knowledge', requirements: [] } });
    const write = (request) => (sectionOf(request) === 'Equipment' && !isRevision(request) ? invented : undefined);
    const { run } = await testApp({ script: scriptedWriter({ understand, write }) });
    expect(repairedIds(await run(policyRequest))).toEqual(['figures']);
    expect(idsWith(await run('Write an essay on the history of remote work'), 'unchecked')).toEqual(['figures']);
  });

  it('repairs three times at most, even while each round improves', async () => {
    let left = 6;
    const claims = () => Array.from({ length: left-- }, (_, index) => `Losses fell ${21 + index}%.`).join(' ');
    const write = (request) =>
      sectionOf(request) === 'Equipment' ? `${policySections.Equipment} ${claims()}` : undefined;
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.quality).toMatchObject({ verdict: 'needs_review', rounds: 4 });
    expect(task.text.match(/Losses fell/g)).toHaveLength(3);
  });

  it('mends placeholders and repeats by code, with no further writing', async () => {
    const { Equipment } = policySections;
    const { task, revisions } = await runWithFault(`${Equipment} ${Equipment} Ask [Your Name].`, { format: 'txt' });
    expect(task.text).toContain(`${Equipment} Ask ________.`);
    expect(task.text.split(Equipment)).toHaveLength(2);
    expect(repairedIds(task).sort()).toEqual(['placeholders', 'repeats']);
    expect(revisions).toEqual([]);
    expect(task.notices.find(({ code }) => code === 'blanks').message).toContain('Your Name');
  });

  it.each([
    ['reported as cut off', { text: policySections.Equipment, finish: 'length' }],
    ['cut off under a normal stop', policySections.Equipment.slice(0, -12)],
  ])('never passes a reply that was %s', async (_, reply) => {
    expect(repairedIds((await runWithFault(reply)).task)).toEqual(['endings']);
    expect(idsWith((await runWithFault(reply, { stubborn: true })).task, 'fail')).toEqual(['endings']);
  });

  it('rewrites the section that the judge quotes, with its advice', async () => {
    const clash = 'Employees buy their own laptops and keep them, whatever else this policy may say.';
    const judge = (request) =>
      judgeReply(request, (question) =>
        /agree with each other/.test(question) && request.prompt.includes(clash)
          ? { answer: 'no', quote: 'buy their own laptops', fix: 'Say who owns the laptop.' }
          : undefined,
      );
    const write = (request) => (sectionOf(request) === 'Equipment' && !isRevision(request) ? clash : undefined);
    const { run, requests } = await testApp({ script: scriptedWriter({ judge, write }) });
    const task = await run(policyRequest);
    expect(repairedIds(task)).toEqual(['consistent']);
    expect(requests.filter(isRevision)).toMatchObject([
      { prompt: expect.stringContaining('Say who owns the laptop.') },
    ]);
  });

  it.each([
    ['and mention Desk 12', { kind: 'contains', value: 'Desk 12', quote: 'mention Desk 12' }, 'Collect it at Desk 12.'],
    ['with a table', undefined, '| Item | Owner |\n|---|---|\n| Laptop | Company |'],
  ])('asks for what is missing (%s) only from the section that was to hold it', async (words, requirement, added) => {
    const points = { Equipment: 'A table of items; collection at Desk 12' };
    const sections = Object.keys(policySections).map((heading) => ({ heading, points: points[heading] ?? '' }));
    const script = scriptedWriter({
      understand: () => requirement && { json: { subject: 'the_user', requirements: [requirement] } },
      outline: () => ({ json: { title: 'Policy', numbered: false, sections } }),
      write: (request) => (isRevision(request) ? `${policySections[sectionOf(request)]}\n\n${added}` : undefined),
    });
    const { run, requests } = await testApp({ script });
    expect((await run(`${policyRequest}. Do it ${words}`)).quality).toMatchObject({ verdict: 'passed', rounds: 2 });
    expect(requests.filter(isRevision).map(sectionOf)).toEqual(['Equipment']);
  });

  it('gives a fault with no quote to the section that the judge’s advice names', async () => {
    const fault = { answer: 'no', quote: '', fix: 'Under Confidentiality, say who to tell of a leak.' };
    let hearings = 0;
    const judge = (request) =>
      hearings++ === 0 ? judgeReply(request, (ask) => (/agree with each/.test(ask) ? fault : undefined)) : undefined;
    const { run, requests } = await testApp({ script: scriptedWriter({ judge }) });
    await run(policyRequest);
    expect(requests.filter(isRevision).map(sectionOf)).toEqual(['Confidentiality']);
  });

  it('delivers the first file, with a notice, when the provider fails during a repair', async () => {
    const write = (request) =>
      isRevision(request) ? { status: 401 } : sectionOf(request) === 'Equipment' ? invented : undefined;
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task).toMatchObject({ status: 'done', quality: { verdict: 'needs_review' } });
    expect(task.notices.map(({ code }) => code)).toContain('repair_failed');
  });

  it.each([
    ['invented', 'East brought in 9,999 of revenue.'],
    ['beside the wrong label', 'West brought in 3,510 of revenue.'],
    ['a share passed off as growth', 'East shows a 58.5% increase.'],
  ])('catches a figure in a report’s commentary that is %s', async (_, fault) => {
    const write = (request) => (isRevision(request) ? 'East brought in 3,510, or 58.5% of revenue.' : fault);
    const { run } = await testApp({ script: scriptedWriter({ write }) });
    const task = await run('sales.csv', { attach: { 'sales.csv': salesCsv } });
    expect(task.quality.verdict).toBe('passed');
    expect(repairedIds(task)).toEqual(['figures']);
    expect(task.text).not.toContain(fault);
  });

  it('asks for no rewrite when the fault is a character that the PDF font lacks', async () => {
    const { task, revisions } = await runWithFault(`${policySections.Equipment} Tick \uE123 here.`, { format: 'pdf' });
    expect(idsWith(task, 'fail')).toEqual(['rendering']);
    expect(revisions).toEqual([]);
  });
});
