import { expect, it } from 'vitest';
import { asksFreshWriting, isBatch } from '@/lib/harness/request/read-batch';
import { readSavePath } from '@/lib/harness/request/read-save-path';
import { readChange, readSelection } from '@/lib/harness/request/read-unmet';
import { readCsv } from '../../tables/read/sheets';

it.each([
  ['为{name}生成一份劳动合同，保存到 outputs/contract_{name}.docx', 'outputs/', 'contract_{name}.docx'],
  ['为{姓名}写通知，保存到输出/通知_{姓名}.docx。', '输出/', '通知_{姓名}.docx'],
  ['为{name}生成合同，文件名为{工号}-{name}.pdf', '', '{工号}-{name}.pdf'],
  [
    'Write a letter to {name} and save it as out/{Dept}/offer_{First Name}.docx.',
    'out/',
    '{Dept}/offer_{First Name}.docx',
  ],
  ['One for {name}, saved as "My letters/Offer {name}.docx"', 'My letters/', 'Offer {name}.docx'],
  ['A letter for {name} -> letters/{name}.docx', 'letters/', '{name}.docx'],
  ['为每位员工生成合同，保存到 输出/合同', '输出/合同', undefined],
  ['为每位员工生成合同，保存到 合同文件夹', '合同', undefined],
  ['Letters for {name}; save them as letters/{name} offer.docx', 'letters/', '{name} offer.docx'],
  ['为每位员工生成合同，保存到 合同/', '合同/', undefined],
  ['A letter for each row. Save them to out/letters.', 'out/letters', undefined],
  ['为{name}生成合同，保存到 C:\\合同\\{name}.docx', 'C:\\合同\\', '{name}.docx'],
])('reads where to save in %s', (message, folder, name) => {
  expect(readSavePath(message)).toMatchObject({ folder, name });
});

it.each([
  '为{name}生成一份劳动合同',
  'Fill contract.docx for {name}',
  '用模板.docx为{name}生成合同',
  '用{name}的资料填写模板.docx',
  'Tell {name} to put the forms in HR/Finance',
])('finds no path in %s', (message) => {
  expect(readSavePath(message)).toBeNull();
});

it.each([
  ['为每位员工生成一份合同', true],
  ['给名单上的学生每人一张奖状', true],
  ['Write an offer letter for each candidate', true],
  ['For every customer, make a short thank-you letter', true],
  ['为研发部的{name}生成一份通知', true],
  ['批量生成劳动合同', true],
  ['按名单逐人生成录用通知书', true],
  ['为月薪8500以上的每位员工生成一份通知', true],
  ['Generate offer letters for all employees in the sheet', true],
  ['Mail merge a welcome letter for everyone on the list', true],
  ['Write a letter to all employees about these figures', false],
  ['为每个月生成销售图表', false],
  ['Report on the revenue for each customer', false],
  ['分析每位员工的销售额', false],
  ['写一份通知，要求每人一份体检报告', false],
])('tells whether %s is a batch', (message, expected) => {
  expect(isBatch({ message }, ['rows.xlsx'])).toBe(expected);
});

it.each([
  ['根据其成绩为{name}写一段评语', true],
  ['A personalised note for {name}, based on their sales', true],
  ['为{name}写一段鼓励的话，每人内容不同', true],
  ['Write feedback for {name} based on their marks', true],
  ['根据其岗位为{name}制定并生成一份培训计划', true],
  ['为{name}生成一份劳动合同', false],
  ['根据表格为每位员工生成一份培训计划通知', false],
  ['根据员工名单，为{name}生成一份年终总结会邀请函', false],
  ['为{name}生成一份通知，根据公司年度计划，下周一开会', false],
  ['为{name}生成成绩单并写上教师评语', false],
  ['Write a letter to {name} about their pension plan enrolment', false],
  ['为{name}生成合同，不要个性化的内容', false],
  ['A payslip for {name} based on their salary', false],
  ['根据其岗位和工资为{name}生成一份劳动合同', false],
])('tells whether %s needs fresh writing', (sentence, expected) => {
  expect(asksFreshWriting(sentence, ['教师评语'])).toBe(expected);
});

const staff = () => readCsv('name,team\nAda,Sales\n张三,研发部\n');

it.each([
  '只为试用期员工生成合同',
  '为研发部的{name}生成一份通知',
  '为月薪8500以上的每位员工生成一份通知',
  '为每位员工生成一份通知，不包括张三',
  '为每位员工生成一份通知，只要研发部的',
  '按模板生成，张三不用',
  'A letter for each employee except Ada',
  'A letter for every Sales employee',
  'Write a welcome letter for each employee, only Sales',
  'One letter per employee in Sales',
  'A letter for each employee earning over 8500',
  'Fill the template for Ada only',
])('sees that %s picks rows', async (wording) => {
  expect(wording).toContain(readSelection(wording, await staff()));
});

it.each([
  '为{name}生成一份劳动合同',
  '为{name}生成一份通知，说明除法定节假日外均需打卡',
  'A letter for each employee, signed by Sales',
  'A notice for each employee saying the canteen is closed on weekdays except Friday',
])('sees that %s picks none', async (wording) => {
  expect(readSelection(wording, await staff())).toBeNull();
});

it('sees when a request asks for more than filling a template', () => {
  const requests = [
    'Fill it, and translate it into French',
    '按模板生成，把工资改成欧元',
    'Mail merge the contract',
    '用这个模板生成合同',
  ];
  expect(requests.map(readChange)).toEqual(['and translate it into French', '把工资改成欧元', null, null]);
});
