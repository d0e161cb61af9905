import { describe, expect, it } from 'vitest';
import { asksAnswer, asksLookUp, asksPicture, asksSteps } from '@/lib/harness/request/read-open-work';

const attached = {
  nothing: { hasSheet: false, hasFiles: false },
  document: { hasSheet: false, hasFiles: true },
  sheet: { hasSheet: true, hasFiles: true },
};

describe('an answer', () => {
  it.each([
    "What's the total revenue?",
    'how many people are in Sales',
    'Can you tell me who earns the most?',
    'What are the main points of this report?',
    'Add up these numbers: 12, 45, 78',
    '哪个部门人最多',
    '帮我算一下平均工资',
    '这份报告写了什么？',
    '张三的工资比李四高吗',
  ])('is asked for by "%s"', (wording) => expect(asksAnswer(wording)).toBe(true));

  it.each([
    'Which region sold most? Put it in a report.',
    'Can you make a report on this?',
    'FAQ for new hires: When do I get paid? Where do I park?',
    'Why remote work matters, 500 words',
    'Calculate the bonus for each employee in a new column',
    '分析一下哪个地区卖得最好',
    '算一下每个人的总分，加到最后一列',
    '各部门分别有多少人？做成表格',
    '可以帮我做个周报吗？',
  ])('is not asked for by "%s"', (wording) => expect(asksAnswer(wording)).toBe(false));
});

describe('a look-up', () => {
  const looksUp = (wording) => asksLookUp(wording, ['staffbook', 'files']);
  it.each([
    "Look up Li Wei's email and write her a welcome letter",
    'Fetch the open tickets and write a status report',
    'Write to Ann, with her title from staffbook',
    '查一下张三的电话，写进联系卡里',
    '从通讯录里找到王芳的邮箱',
    '张三的邮箱是多少',
  ])('is asked for by "%s"', (wording) => expect(looksUp(wording)).toBe(true));

  it.each([
    'Write a job description for a search engineer',
    'Write a training guide on using the CRM',
    'Write a policy on naming files',
    '写一份安全检查通知',
    '写一份数据库查询优化指南',
    '写一份通知，请大家在系统里查询自己的年假',
  ])('is not asked for by "%s"', (wording) => expect(looksUp(wording)).toBe(false));
});

describe('work in steps', () => {
  it.each([
    ['If the total is over 150 write "Over budget", otherwise write "OK"', 'sheet'],
    ['Write a warning memo if any employee has more than 3 absences', 'sheet'],
    ['Create a.docx with the text "Hello v1", then replace "v1" with "v2"', 'nothing'],
    ['Change the date to 5 May and write a short email to the client', 'document'],
    ['Make a table of the top 5 customers by revenue', 'sheet'],
    ['Put these in a table in alphabetical order of name: Zoe, Adam, Mia', 'nothing'],
    ['Make an invoice for Acme: 3 chairs at $40 each, 2 desks at $150 each', 'nothing'],
    ['Make a bar chart: Jan 120, Feb 150, Mar 90', 'nothing'],
    ['Compare these two sheets and say who is missing', 'sheet'],
    ['总额超过1000就写预警通知，否则写正常通报', 'sheet'],
    ['先生成一份项目计划，然后把里面的负责人改成李四', 'nothing'],
    ['把张三的工资改成9000，再写一份调薪通知', 'sheet'],
    ['生成一份Word文档，里面是按价格从低到高排序的产品表', 'sheet'],
    ['做个表格，按金额从高到低排序：张三 300，李四 520，王五 180', 'nothing'],
    ['差旅费：机票1200，酒店860，餐费240，算出合计并写一份报销说明', 'nothing'],
    ['画个柱状图，一月120，二月150，三月90', 'nothing'],
    ['对比这两个表，找出工资不一致的人', 'sheet'],
  ])('is asked for by "%s"', (wording, files) => expect(asksSteps(wording, attached[files])).toBe(true));

  it.each([
    ['Add a column Status: if days is over 30 write Late, otherwise OK', 'sheet'],
    ['Write a notice saying that if it rains, write to HR, otherwise meet at the park', 'nothing'],
    ['Write an expense policy. If a claim is over $500, the employee must write a memo.', 'nothing'],
    ['Write a letter for each employee; if their score is over 90 say well done', 'sheet'],
    ['Replace "2025" with "2026" and give me a PDF copy', 'document'],
    ['Make a sales report, and sort the regions by revenue', 'sheet'],
    ['Make a party budget spreadsheet: food 200, hall 300, with a total', 'nothing'],
    ['Write a packing list for 3 days, 2 adults and 1 child', 'nothing'],
    ['Write a list of interview questions based on this CV', 'document'],
    ['加一列等级，如果分数大于90写优秀，否则写合格', 'sheet'],
    ['写个请假条，如果超过100字就写短一点', 'nothing'],
    ['写一份操作指南，先打开系统，再修改密码', 'nothing'],
    ['写一份通知，然后转成PDF', 'nothing'],
    ['写一份云计算方案，预算50万，工期6个月，团队8人', 'nothing'],
    ['生成销售报表', 'sheet'],
    ['对比华东和华南的销售额', 'sheet'],
    ['转成Excel', 'sheet'],
  ])('is not asked for by "%s"', (wording, files) => expect(asksSteps(wording, attached[files])).toBe(false));
});

describe('a picture', () => {
  it.each([
    'Generate an image of a lighthouse at dusk',
    'Make a deck on ocean life with a picture on the cover',
    '画一只戴帽子的猫',
    '写一篇春游的文章，配一张插图',
  ])('is asked for by "%s"', (wording) => expect(asksPicture(wording)).toBe(true));

  it.each([
    'Write a letter with the attached logo',
    'Draw a flowchart of our hiring process',
    'Give me a clear picture of our options in a memo',
    '画一个销售额柱状图',
    '写一份海报设计方案',
  ])('is not asked for by "%s"', (wording) => expect(asksPicture(wording)).toBe(false));
});
