import { describe, expect, it } from 'vitest';
import { asksEdit } from '@/lib/harness/request/read-file-work';
import { asksFollowUp } from '@/lib/harness/request/read-follow-up';
import { askForMissing } from '@/lib/harness/request/read-missing';

describe('a follow-up', () => {
  it.each([
    'make section 2 shorter',
    'now as PDF',
    'change the title to Annual Review',
    'translate it into English',
    'Thanks! Can you make it more formal?',
    'The intro is too long, cut it down',
    '把第二部分改短一点',
    '再加一页讲风险',
    '太长了，精简到300字',
    '刚才那份通知，时间改成下午三点',
    '再来一个英文版',
  ])('is asked for by "%s"', (message) => expect(asksFollowUp(message)).toBe(true));

  it.each([
    'add up these numbers',
    'Write a shorter version of the Gettysburg address',
    'Change management: write a guide',
    'Change of address letter to my bank',
    'Make the slides for my talk on bees',
    'Rewrite this more politely: give me the file now',
    '把“你好”翻译成英文',
    '把办公时间改成九点，写个通知',
    '写一份通知，标题改成红色',
    '把下面的内容整理成会议纪要：今天讨论了预算和排期',
    '补充协议模板',
  ])('is not asked for by "%s"', (message) => expect(asksFollowUp(message)).toBe(false));

  it.each([
    ['Shorten this to 200 words', true],
    ['make it more formal', true],
    ['Expand the second section', true],
    ['把第二部分改短一点', true],
    ['补充一段风险分析', true],
    ['扩写第三段', true],
    ['Summarise this and make it more formal', false],
    ['Expand these notes into a full report', false],
    ['Make a shorter deck from this', false],
    ['把这份报告精简成一页PPT', false],
    ['根据这份材料写个新闻稿，正式一点', false],
    ['根据这份合同起草一份补充协议', false],
  ])('of an attached file, "%s", is an edit: %s', (wording, isEdit) => expect(asksEdit(wording, false)).toBe(isEdit));
});

describe('missing material', () => {
  it.each([
    ['Summarise this sheet', /none is attached/],
    ['Turn the attached notes into minutes', /none is attached/],
    ['根据附件写一份总结', /none is attached/],
    ['Make a sales chart', /Which figures/],
    ['Make a sales chart for 2024 and 2025', /Which figures/],
    ['分析一下上个月的销售数据', /Which figures/],
    ['做一张各部门费用对比图', /Which figures/],
  ])('is asked about in "%s"', (wording, question) => {
    expect(askForMissing(wording)).toEqual({ en: expect.stringMatching(question), zh: expect.stringContaining('？') });
  });

  it.each([
    'Make a sales chart: Jan 120, Feb 150',
    'Make a sales chart template',
    'Turn these notes into minutes: Ann said the launch slips a week.',
    'Write an email to Bob asking him to review the attached contract',
    '写一封邮件，请对方查收附件',
    '分析一下中国新能源汽车销售数据',
    '写一份销售数据分析师的岗位说明',
  ])('is not asked about in "%s"', (wording) => expect(askForMissing(wording)).toBeNull());
});
