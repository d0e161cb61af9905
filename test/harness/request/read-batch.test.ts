import { expect, it } from 'vitest';
import { asksFreshWriting, isBatch, readSelection } from '@/lib/harness/request/read-batch';
import { readSavePath } from '@/lib/harness/request/read-save-path';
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
  ['Report on the revenue for each customer', false],
  ['分析每位员工的销售额', false],
  ['写一份通知，要求每人一份体检报告', false],
  ['Write a guide to {placeholders} in Word', false],
])('tells whether %s is a batch', (message, expected) => {
  expect(isBatch({ message }, ['rows.xlsx'])).toBe(expected);
});

it.each([
  ['根据其成绩为{name}写一段评语', true],
  ['A personalised note for {name}, based on their sales', true],
  ['为{name}生成一份劳动合同', false],
  ['为{name}生成合同，不要个性化的内容', false],
  ['A payslip for {name} based on their salary', false],
  ['根据其岗位和工资为{name}生成一份劳动合同', false],
])('tells whether %s needs fresh writing', (sentence, expected) => {
  expect(asksFreshWriting(sentence)).toBe(expected);
});

it.each([
  ['只为试用期员工生成合同', '只为'],
  ['A letter for each employee except Ada', 'except'],
  ['A letter for every Sales employee', 'Sales'],
  ['为{name}生成一份劳动合同', null],
  ['A letter for each employee, signed by Sales', null],
])('finds in %s the words that pick rows', async (wording, words) => {
  expect(readSelection(wording, await readCsv('name,team\nAda,Sales\nBo,Legal\n'))).toBe(words);
});
