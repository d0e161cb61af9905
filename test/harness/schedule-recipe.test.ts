import ICAL from 'ical.js';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { examWork, pythonWork, scriptedPlanner, workOf } from '../support/scripted-planner';
import { isRevision, judgeReply, kindOf } from '../support/scripted-writer';
import { idsWith, testApp } from '../support/test-app';

const exam = 'An exam in 10 days, 2 hours a day';
const python = '三个月学完 Python，周日休息';
const names = ({ artifacts }) => artifacts.map(({ filename }) => filename);
const codes = ({ notices }) => notices.map(({ code }) => code);
const planner = (work = examWork, overrides = {}) => testApp({ script: scriptedPlanner(work, overrides) });

async function eventsOf(app, { artifacts }) {
  const { bytes } = await app.store.artifacts.read(app.namespace, artifacts.at(-1).file_id);
  return ICAL.Component.fromString(Buffer.from(bytes).toString())
    .getAllSubcomponents('vevent')
    .map((each) => new ICAL.Event(each));
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 6, 12), shouldAdvanceTime: true });
});
afterEach(() => {
  vi.useRealTimers();
});

describe.each([
  [exam, examWork],
  [python, pythonWork],
])('“%s”', (request, work) => {
  it.each(['docx', 'pdf', 'pptx', 'xlsx', 'md', 'txt'])('passes review as .%s', async (format) => {
    const task = await (await planner(work)).run(request, { format });
    expect(task.error).toBeNull();
    expect(task.quality.checks.filter(({ status }) => status !== 'pass')).toEqual([]);
    expect(task).toMatchObject({ understanding: { intent: 'schedule' }, quality: { verdict: 'passed', rounds: 1 } });
    expect(idsWith(task, 'pass')).toEqual(
      expect.arrayContaining(['daily_hours', 'dependencies', 'deadline', 'serves_goal']),
    );
    const extensions = ['md', 'txt'].includes(format) ? [format] : [format, 'ics'];
    expect(names(task)).toEqual(extensions.map((extension) => `${work.title}.${extension}`));
  });
});

describe('a plan', () => {
  it('has real dates, two hours a day and the exam in its calendar, from three model calls', async () => {
    const { app, run, requests } = await planner();
    const task = await run(exam, { format: undefined });
    const hours = {};
    const events = await eventsOf(app, task);
    const last = events.pop();
    for (const { startDate, summary } of events)
      hours[startDate] = (hours[startDate] ?? 0) + Number(/([\d.]+) h$/.exec(summary)[1]);
    expect(Object.keys(hours)).toEqual(
      [6, 7, 8, 9, 10, 11, 12, 13, 14, 15].map((day) => `2027-01-${`${day}`.padStart(2, '0')}`),
    );
    expect(new Set(Object.values(hours))).toEqual(new Set([2]));
    expect([`${last.startDate}`, last.summary]).toEqual(['2027-01-16', 'Exam: Statistics Exam Plan']);
    expect(requests.map(kindOf)).toEqual(['understand', 'work', 'judge']);
  });

  it('is one Markdown file when the intent is given, whatever the words', async () => {
    const task = await (await planner()).run('Statistics\nTimeframe: 2 weeks', { intent: 'schedule' });
    expect(names(task)).toEqual(['Statistics Exam Plan.md']);
    expect(task.quality.verdict).toBe('passed');
    expect(task.text).toContain('7 Jan 2027 – 20 Jan 2027');
    expect(task.text.match(/(?<=^## ).+/gm)).toEqual([
      'Goal',
      'Timeline',
      'Phases',
      'Day by day',
      'Checklist',
      'Risks',
    ]);
  });

  it('takes its fields over its words, and may be a calendar alone', async () => {
    const { app, run } = await planner();
    const fields = {
      start: '2027-02-01',
      deadline: '2027-02-09',
      hours_per_day: 4,
      rest_days: ['weekends', '2027-02-03'],
    };
    const task = await run(exam, { ...fields, calendar: 'only' });
    expect([names(task), task.quality.verdict]).toEqual([['Statistics Exam Plan.ics'], 'passed']);
    const days = new Set((await eventsOf(app, task)).map(({ startDate }) => startDate.day));
    expect([...days]).toEqual([1, 2, 4, 5, 8, 9]);
  });

  it.each([
    [`${exam}. Give it to me as a calendar`, ['ics']],
    [`${exam}. No calendar file`, ['docx']],
    ['Make a study plan for my exam in 10 days, as PDF and Excel', ['pdf', 'xlsx', 'ics']],
    ['Make a study plan with tasks for each day, exam in 10 days', ['docx', 'ics']],
    ['How should I study for my exam in 2 weeks? I have 2 hours a day', ['docx', 'ics']],
  ])('makes the right files for “%s”, though the model would hand it to the agent', async (request, extensions) => {
    const understand = () => ({ json: { work: 'steps', subject: 'the_user', requirements: [] } });
    const task = await (await planner(examWork, { understand })).run(request, { format: undefined });
    expect(names(task)).toEqual(extensions.map((extension) => `Statistics Exam Plan.${extension}`));
    expect(task.quality.verdict).toBe('passed');
  });

  it.each(['convert plan.docx to PDF', '把学习计划转成PDF', 'write a business plan'])(
    'is not made for “%s”',
    async (request) => {
      const { run, requests } = await planner();
      await run(request, { format: undefined });
      expect(requests.map(kindOf)).not.toContain('work');
    },
  );

  it('shows the model an attached list of tasks, and keeps the hours that it gives', async () => {
    const work = workOf(
      'Office Move',
      'Move the office',
      [['Moving', 'Desks in place', ['Pack the archive', 7], ['Unpack', 40, 1]]],
      [['Lost boxes', 'Label each box']],
    );
    work.phases[0].tasks[0].hours_quote = 'Pack the archive 7';
    const { run, requests } = await planner(work);
    const task = await run('project plan for the office move by 1 March', {
      attach: { 'tasks.csv': 'Task,Hours\nPack the archive,7\n' },
    });
    expect(requests.find((request) => kindOf(request) === 'work').prompt).toContain('Pack the archive');
    expect(task.text).toMatch(/Pack the archive.*\| +7 \|.*☐/);
    expect(task.quality.verdict).toBe('passed');
  });

  it('does not look for the request’s words about time among its tasks', async () => {
    const requirements = ['10 days', '2 hours a day'].map((value) => ({ kind: 'contains', quote: value, value }));
    const understand = () => ({ json: { subject: 'the_user', requirements } });
    const task = await (await planner(examWork, { understand })).run(exam);
    expect([task.understanding.requirements, task.quality.verdict]).toEqual([[], 'passed']);
  });

  it('can be followed up, calendar and all', async () => {
    const { run } = await planner();
    const { task_id } = await run(exam, { format: 'docx' });
    const task = await run('Replace "Formulas fade" with "Formulas slip"', { parent: task_id, format: undefined });
    expect(task.error).toBeNull();
    expect([task.understanding.intent, task.quality.verdict]).toEqual(['edit', 'passed']);
  });

  it('lets the model reword a term that the rules cannot read, only if it quotes the request', async () => {
    const terms = [
      { quote: 'by Easter', meaning: 'deadline 28 March' },
      { quote: 'all night', meaning: '9 hours a day' },
    ];
    const task = await (await planner({ ...examWork, terms })).run('A study plan to learn statistics by Easter');
    expect(task.text).toContain('28 Mar 2027 · 2 h a day');
    expect(task.notices.map(({ message }) => message)).toContain('The model read “by Easter” as “deadline 28 March”.');
  });
});

describe('a plan with a fault', () => {
  it.each([
    [
      'An exam in 5 days, 2 hours a day, 40 hours of revision in total',
      examWork,
      ['The work needs 40 h, and there is only 10 h', 'Work 8 h on each', 'Move the deadline to 26 Jan 2027'],
    ],
    [
      '5天后考试，每天2小时，总共需要复习40小时',
      pythonWork,
      ['全部任务需要 40 小时', '增加到 8 小时', '推迟到 2027年1月26日'],
    ],
  ])('says in the file that “%s” cannot fit, and asks for no rewrite', async (request, work, lines) => {
    const task = await (await planner(work)).run(request);
    expect(task.quality).toMatchObject({ verdict: 'needs_review', rounds: 1 });
    expect(idsWith(task, 'fail')).toEqual(['deadline']);
    expect(codes(task)).toContain('does_not_fit');
    for (const line of lines) expect(task.text).toContain(line);
  });

  it('does not shrink the model’s estimates when even half of them would not fit', async () => {
    const task = await (await planner()).run('Exam tomorrow, 3 hours a day');
    expect(task.text).toContain('The work needs 20 h, and there is only 3 h');
    expect(task.text).toMatch(/Foundations +\| 6 Jan – No room/);
  });

  it('needs review when the request has a date that it was not held to', async () => {
    const task = await (await planner()).run('Study plan: mock exam on 20 January, final exam on 1 February');
    expect([task.quality.verdict, idsWith(task, 'unchecked')]).toEqual(['needs_review', ['other_dates']]);
  });

  it.each([
    ['figures', { goal: 'Join the 87% of students who pass' }, {}],
    ['leftovers', { goal: 'Pass the **statistics exam' }, {}],
    ['placeholders', { goal: 'Pass the [insert subject] exam' }, {}],
    ['contains:regression', {}, { required_topics: ['regression', 'Risks'] }],
  ])('has the model mend it when %s fails', async (id, fault, fields) => {
    const mended = { ...examWork, goal: 'Master regression and the rest of the course' };
    const { run } = await planner((request) => (isRevision(request) ? mended : { ...examWork, ...fault }));
    const { quality } = await run(exam, fields);
    expect([quality.verdict, quality.repaired.map((check) => check.id)]).toEqual(['passed', [id]]);
  });

  it.each([
    ['serves_goal', /serve the goal/],
    ['sensible_order', /sensible order/],
    ['specific_risks', /risks particular/],
  ])('fails %s when the judge says so', async (id, asked) => {
    const no = { answer: 'no', quote: 'Rework the mistakes', fix: 'Do better.' };
    const judge = (request) => judgeReply(request, (question) => (asked.test(question) ? no : undefined));
    expect(idsWith(await (await planner(examWork, { judge })).run(exam), 'fail')).toEqual([id]);
  });

  it('drops needs that run in a circle or lead nowhere, and says so', async () => {
    const work = structuredClone(examWork);
    work.phases[0].tasks[0].needs = [6, 99];
    const task = await (await planner(work)).run(exam);
    expect(codes(task)).toEqual(expect.arrayContaining(['circular_need', 'unknown_need']));
    expect(idsWith(task, 'pass')).toContain('dependencies');
  });

  it.each([
    ['1月2日考试，每天2小时', {}, '已过'],
    [exam, { rest_days: ['someday'] }, '“someday” names no day'],
  ])('is refused before any model call: %s', async (request, fields, message) => {
    const { run, requests } = await planner();
    const task = await run(request, fields);
    expect(task.error).toMatchObject({ code: 'invalid_input', message: expect.stringContaining(message) });
    expect(requests).toEqual([]);
  });

  it('fails when the model names no work', async () => {
    const task = await (await planner(workOf('Plan', 'Goal', [['Phase', 'Done', ['…', 1]]], [['Risk', 'Act']]))).run(
      exam,
    );
    expect(task).toMatchObject({ status: 'failed', error: { code: 'bad_reply' }, artifacts: [] });
  });
});
