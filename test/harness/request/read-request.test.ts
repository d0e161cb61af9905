import { expect, it } from 'vitest';
import { requiredTopics } from '@/lib/core/requirement';
import { acceptProposal } from '@/lib/harness/request/ask-requirements';
import { asksForWriting } from '@/lib/harness/request/genres';
import { readFormats } from '@/lib/harness/request/read-formats';
import { readLanguage } from '@/lib/harness/request/read-language';
import { readRequirements } from '@/lib/harness/request/read-requirements';
import { beyondReach } from '@/lib/harness/request/refusals';

it.each([
  [
    'Write a travel policy covering booking, meals and approvals for our Berlin office',
    ['booking', 'meals', 'approvals'],
  ],
  [
    'A plan with sections on goals, budget, and health and safety. Keep it short.',
    ['goals', 'budget', 'health and safety'],
  ],
  ['A guide covering setup and billing, and keep it short and friendly', ['setup', 'billing']],
  ['A report covering 2024 and 2025', []],
  ['Write a covering letter', []],
  ['写一份差旅制度，包含交通、住宿、报销三部分', ['交通', '住宿', '报销']],
  ['写方案，包括背景、目标与范围、预算和风险，语气正式', ['背景', '目标与范围', '预算', '风险']],
  ['写一份总结，分为成绩、问题与改进两个方面', ['成绩', '问题与改进']],
  ['写个通知，包含一张表格', []],
  ['写方案，包括背景、目标和预算，字数不限，语气正式', ['背景', '目标', '预算']],
  ['写个通知，奖品包括手机、平板和耳机', []],
  ['写制度，包括员工等级、薪酬等级和考核办法等', ['员工等级', '薪酬等级', '考核办法']],
  ['A handbook covering pay, leave and health and safety', ['pay', 'leave', 'health and safety']],
  ['写一份报告，不包括成本和利润', []],
  ['Write a proposal. Do not include sections on pricing and legal terms.', []],
])('reads the topics of "%s"', (request, topics) => {
  expect(requiredTopics(readRequirements(request))).toEqual(topics);
});

it.each([
  ['Write a 500-word essay on rivers and lakes', { unit: 'words', min: 400, max: 600 }],
  ['under 120 words', { unit: 'words', min: null, max: 120 }],
  ['300字以内', { unit: 'words', min: null, max: 300 }],
  ['不少于八百字', { unit: 'words', min: 800, max: null }],
  ['Make a deck of five slides', { unit: 'slides', min: 5, max: 5 }],
  ['做一份6到8页的PPT', { unit: 'slides', min: 6, max: 8 }],
  ['each section in 100 words', undefined],
  ['说明这3个字段', undefined],
  ['写个总结，不要超过500字', { min: null, max: 500 }],
  ['Write a memo, no longer than 200 words', { min: null, max: 200 }],
  ['Write a memo. Friendly and 200 words max.', { min: null, max: 200 }],
  ['写一份一万字的报告', { min: 8000, max: 12000 }],
  ['写一份3到5千字的报告', { min: 3000, max: 5000 }],
  ['写一份800到1千字的报告', { min: 800, max: 1000 }],
  ['Write an essay of between 300 and 500 words', { min: 300, max: 500 }],
  ['Write a memo, between 300 and 500 words', { min: 300, max: 500 }],
  ['做10页的产品介绍PPT', { unit: 'slides', max: 10 }],
  ['写一篇关于八字方针的讲话稿', undefined],
  ['写一份征文通知，参赛作品不少于2000字', undefined],
])('reads the length in "%s"', (request, count) => {
  expect(readRequirements(request).find(({ kind }) => kind === 'count')).toEqual(
    count && expect.objectContaining(count),
  );
});

it('requires a table only where one is wanted', () => {
  const wanting = ['Write a memo of no more than 300 words with a table', '写个总结，成绩和问题分别用表格列出'];
  const others = [
    'Write a memo. Do not include a table.',
    'Give the costs in prose, not in a table',
    'List the costs, but don’t put them in a table',
    '写个总结，不要使用表格',
    '写个总结，不需要附表格',
    '写个总结，别用表格',
  ];
  const requiresTable = (request) => readRequirements(request).some(({ kind }) => kind === 'table');
  expect([...wanting, ...others].filter(requiresTable)).toEqual(wanting);
});

it.each([
  ['Give it to me as a PDF', ['pdf']],
  ['Save it as Word and PDF', ['docx', 'pdf']],
  ['Make a deck on our plans', ['pptx']],
  ['生成PDF报告', ['pdf']],
  ['做一份PPT介绍公司', ['pptx']],
  ['Write a 300 word report', []],
  ['Make a PowerPoint about cyber security', ['pptx']],
  ['Give me a PDF of the travel rules', ['pdf']],
  ['Make a deck of 5 slides, as PDF', ['pdf', 'pptx']],
  ['写一份周报，导出为PDF', ['pdf']],
  ['Write an email to Tom saying the slides are ready', []],
  ['写一封邮件，提醒大家周五前提交PPT', []],
  ['写一份周报，不要PDF', []],
  ['Write a report, not a slide deck', []],
  ['Write a guide to using PowerPoint', []],
])('reads the format of "%s"', (request, formats) => {
  expect(readFormats(request)).toEqual(formats);
});

it.each([
  ['写一份 OKR review 的 email', 'zh'],
  ['Write a letter to 张三', 'en'],
  ['Write a leave notice in Chinese', 'zh'],
  ['写一封英文邮件', 'en'],
  ['写个英语邮件给客户', 'en'],
  ['写一份英语学习计划', 'zh'],
  ['写一份通知，要求所有合同都附英文版', 'zh'],
  ['Write a welcome letter to 张三丰 and 李小龙', 'en'],
])('reads the language of "%s"', (request, language) => {
  expect(readLanguage(request, { sheet: null, texts: [] })).toBe(language);
});

it('tells a piece of writing about a sheet from a report on it', () => {
  expect(['Write a short email about these results', '根据表格写一封邮件给经理'].map(asksForWriting)).toEqual([
    true,
    true,
  ]);
  expect(
    [
      'Make a report on email campaigns',
      '分析各合同的金额',
      '分析这份数据，我要发邮件给老板',
      'Create a budget plan report',
    ].filter(asksForWriting),
  ).toEqual([]);
});

it('refuses only what is plainly asked for', () => {
  expect(['Send this to the team', '画一张海报', 'Create a picture of costs'].map(beyondReach)).not.toContain(null);
  const fine = [
    'Write a guide on how to convert leads',
    'Make a report from a spreadsheet',
    '写一份 Excel 使用教程',
    'Create a video conferencing policy',
    'Write a guide on how to create a spreadsheet',
    '写一份培训方案，为每位新员工做入职培训',
    '写一份通知，要求各部门把报销单转成PDF',
    '帮我做一个Excel数据分析报告',
  ];
  expect(fine.filter(beyondReach)).toEqual([]);
});

it('takes a model’s requirement only when the request says it', () => {
  const request = "Write a memo about the Aurora launch. Don't mention pricing. Keep it formal.";
  const requirements = [
    { kind: 'contains', quote: 'the Aurora launch', value: 'Aurora' },
    { kind: 'omits', quote: "Don't mention pricing", value: 'pricing' },
    { kind: 'judged', quote: 'Keep it formal', value: 'formal' },
    { kind: 'contains', quote: 'include the budget', value: 'budget' },
    { kind: 'contains', quote: 'the Aurora launch', value: 'Borealis' },
    { kind: 'contains', quote: "Don't mention pricing", value: 'pricing' },
    { kind: 'omits', quote: 'the Aurora launch', value: 'launch' },
  ];
  const accepted = acceptProposal({ subject: 'the_user', requirements }, request, []);
  expect(accepted.map(({ kind, value }) => `${kind} ${value}`)).toEqual([
    'contains Aurora',
    'omits pricing',
    'judged Keep it formal',
  ]);
});
