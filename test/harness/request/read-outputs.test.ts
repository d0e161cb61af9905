import { expect, it } from 'vitest';
import { readOutputs, readSources } from '@/lib/harness/request/read-outputs';

it.each([
  ['Write a leave policy and save it to out/hr/leave-policy.docx', ['leave-policy.docx']],
  ['Write a memo on parking. Save it as Parking memo.docx', ['Parking memo.docx']],
  ['Draft an NDA, save as "Acme NDA v2.pdf"', ['Acme NDA v2.pdf']],
  ['Write a notice saying that the lift is out, and save it as lift.docx', ['lift.docx']],
  ['Create three files: plan.docx, budget.xlsx and kickoff.pptx', ['plan.docx', 'budget.xlsx', 'kickoff.pptx']],
  ['Write a memo on the move, saved as move.docx, and a deck for the all-hands', ['move.docx', 'pptx']],
  ['Write a letter and a memo, saved as pack.docx', ['pack.docx']],
  ['I need a Word memo, an Excel sheet and a deck for the office move', ['docx', 'xlsx', 'pptx']],
  ['Write two separate letters, one to the landlord and one to the bank', ['docx', 'docx']],
  ['把今天的工作写成周报保存为第三周周报.docx', ['第三周周报.docx']],
  ['写一份合同，保存为采购与服务合同.docx', ['采购与服务合同.docx']],
  ['写一份会议纪要，保存到 D:\\工作\\会议纪要0312.docx', ['会议纪要0312.docx']],
  ['写一份周报，Word格式，命名为“周报”', ['周报.docx']],
  ['创建一个名为测试.docx的文档，内容是你好', ['测试.docx']],
  ['读取data.csv，把合计写入result.xlsx', ['result.xlsx']],
  ['如果大于150，在result.docx里写“超标”；否则在result.docx里写“正常”', ['result.docx']],
  ['为新员工入职准备三份文档：欢迎信、入职清单和培训计划', ['docx', 'docx', 'docx']],
  ['生成一份Word报告、一个Excel表格和一份PPT，主题是办公室搬迁', ['docx', 'xlsx', 'pptx']],
])('reads the files that "%s" asks for', (wording, files) => {
  expect(readOutputs(wording).map(({ name, format }) => name ?? format)).toEqual(files);
});

it('gives a named file the format of its extension', () => {
  expect(readOutputs('Draft the board update as Board.PPTX')).toEqual([{ format: 'pptx', name: 'Board.pptx' }]);
});

it.each([
  'Write a report as Word and PDF',
  'Make a Word document and a PDF about fire safety',
  'Write a project proposal. Include a budget, an agenda and a contract.',
  'Write an email about the proposal, a contract and an invoice',
  'Write a memo. I need a Word document.',
  'Write an email to tell Tom that budget.xlsx is ready',
  'Write a report about a project called "Aurora" as PDF',
  "Write a poem. Don't save it as poem.docx",
  'If the total is over 150 write high.docx, else low.docx',
  '如果总额超过150就生成达标.docx，否则生成未达标.docx',
  '写一份招聘方案，输出Word和PDF',
  '写一份年终总结，做成PPT',
  '做一份关于Word和Excel的培训PPT',
  '写一份教案：学生先阅读课文，然后写一封信，再做一个PPT',
  '写一份通知，每人提交两份报告',
  '写一份合同，一式三份',
  '给我三个团建方案',
])('finds no certain list of files in "%s"', (wording) => expect(readOutputs(wording)).toEqual([]));

it.each([
  ['Read data.csv and write a summary to summary.docx', ['data.csv']],
  ['Compare old.xlsx and new.xlsx', ['old.xlsx', 'new.xlsx']],
  ['打开销售数据.xlsx，统计各地区的销售额', ['销售数据.xlsx']],
  ['根据需求文档.docx写一份测试计划', ['需求文档.docx']],
  ['Create plan.docx, then open plan.docx and add a risks section', []],
  ['Write a guide on how to edit config.txt', []],
  ['Write an email to the team: the new rota is in rota.xlsx', []],
  ['写个通知：请各位在报名表.xlsx里填写信息', []],
])('reads the files that "%s" needs', (wording, names) => expect(readSources(wording)).toEqual(names));
