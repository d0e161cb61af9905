import { PageNumber, Paragraph, TextRun } from 'docx';
import { accentLine, hairline, line, packTemplate, runs, table, tinted } from './stationery.mjs';

const employer = '示例科技有限公司';

/** Tags with nothing but a name, which every filler understands. */
const plainWording = {
  trial: '试用期为{{试用期}}，计入合同期限。',
  pay: '{{月薪}}元',
  signed: '{{签订日期}}',
};

const fullWording = {
  trial: '{{#试用期}}试用期为{{试用期}}，计入合同期限。{{/试用期}}{{^试用期}}双方不约定试用期。{{/试用期}}',
  pay: '{{月薪}}元（大写：{{月薪 | rmb}}）',
  signed: '{{签订日期 | date:"[DBNum1]yyyy年m月d日"}}',
};

/**
 * @param {typeof plainWording} wording
 * @returns {[heading: string, ...paragraphs: string[]][]}
 */
function clauses({ trial, pay }) {
  return [
    [
      '第一条　期限',
      `本合同从{{入职日期}}开始履行，到{{到期日期}}届满。${trial}`,
      '任何一方希望续约的，应在届满前一个月告知对方；双方谈妥后另签书面合同，工作年限连续计算。',
    ],
    [
      '第二条　岗位与地点',
      '甲方安排乙方在{{部门}}任{{岗位}}，日常在甲方地址办公。岗位职责和考核办法由甲方在入职当周书面交给乙方，并当面说明。',
      '确需变动岗位或常驻城市的，甲方应先说明理由，取得乙方书面同意后再作安排。',
    ],
    [
      '第三条　工资',
      `乙方的税前月薪为人民币${pay}。甲方在每月八日前把上月工资汇入乙方本人的银行账户，同时提供列明各项收入和扣款的工资单。`,
      '甲方每年至少评议一次薪酬。奖金、津贴按已向员工公布的办法另行计发，不抵作月薪。乙方对工资单有疑问的，甲方应在五个工作日内核对并答复。',
    ],
    [
      '第四条　工时与假期',
      '乙方每周工作五天，每天八小时。需要加班时，由部门负责人事先与乙方商量并作记录，甲方按记录依法给付加班费或安排调休。',
      '国家和工作所在地规定的各类假期，乙方均可享受。休假应提前登记并交接手头事务；因急病等原因来不及登记的，可先口头告知，返岗后补齐手续。',
    ],
    [
      '第五条　保险与福利',
      '自入职当月起，甲方为乙方办理社会保险和住房公积金，按时足额缴费。应由乙方承担的部分及个人所得税，由甲方在发薪时代扣，乙方可随时查询缴纳记录。',
      '乙方在患病、工伤、孕产期间的待遇，不低于国家和工作所在地的标准。',
    ],
    [
      '第六条　工作条件与培训',
      '甲方提供完成工作所需的场所、设备和防护用品，并在上岗前讲明安全事项。乙方发现危及人身安全的情况时，可以先停止作业再报告，甲方不得因此扣减其待遇。',
      '日常业务培训的费用由甲方承担。甲方出资安排专项培训并希望约定服务期的，双方应在培训开始前另订协议。',
    ],
    [
      '第七条　保密与工作成果',
      '乙方因工作接触到的未公开的技术资料、经营数据和客户信息，只能用于本职工作。在这些信息公开之前，乙方无论是否在职，都应予以保密。',
      '乙方执行工作任务所形成的成果，权利归属依法确定。甲方收集的乙方个人信息只用于用工管理，未经乙方同意不作他用，法律另有要求的除外。',
    ],
    [
      '第八条　变更与结束',
      '修改本合同须经双方书面确认。提前解除或到期终止的条件、通知期限和经济补偿，依照劳动合同法办理。',
      '离职时，乙方应交还设备和资料，向接手的同事说明未完事项；甲方应结清工资，开具离职证明，并按期转出社会保险关系和档案。',
    ],
    [
      '第九条　通知与争议',
      '与本合同有关的书面通知，寄往首页所列地址。地址或电话有变的一方，应在十日内告知对方，以免错过重要的通知。',
      '出现分歧时，双方先行沟通，也可请工会协助；仍不能解决的，任何一方均可申请劳动仲裁。',
    ],
    [
      '第十条　生效',
      '本合同经甲方盖章、乙方签字后生效，正本两份，由双方分别保存。双方确认已通读全文，并理解各条的含义。',
    ],
  ];
}

function parties() {
  const rows = [
    ['甲方', employer, '甲方地址', '示例市样本路 1 号'],
    ['乙方', '{{姓名}}', '身份证号', '{{身份证号}}'],
    ['联系电话', '{{联系电话}}', '乙方地址', '{{住址}}'],
  ];
  return table(
    [14, 31, 14, 41],
    rows.map((cells) =>
      cells.map((text, index) =>
        index % 2 === 0 ? { children: [line(text, 'Label')], shading: tinted } : { children: [line(text, 'Cell')] },
      ),
    ),
    { borders: { top: accentLine, bottom: hairline, insideHorizontal: hairline } },
  );
}

/** @param {string} date */
function signatures(date) {
  /** @type {(role: string, name: string) => import('docx').ITableCellOptions} */
  const block = (role, name) => ({
    children: [
      line(role, 'Label'),
      line(name, 'Lead', { spacing: { after: 1000 } }),
      line(date, 'Label', { border: { top: { ...hairline, space: 6 } } }),
    ],
  });
  return table([46, 8, 46], [[block('甲方（盖章）', employer), { children: [] }, block('乙方（签字）', '{{姓名}}')]]);
}

/**
 * A three-page labour contract with twelve fields.
 * @param {{ plainTags: boolean }} options
 */
export function contractTemplate({ plainTags }) {
  const wording = plainTags ? plainWording : fullWording;
  /** @param {string} text */
  const prose = (text) => new Paragraph({ style: 'Prose', children: runs(text, 'Entry') });
  return packTemplate({
    title: '劳动合同',
    header: runs(`${employer}　·　{{合同编号}}`),
    footer: [
      ...runs('{{姓名}}的劳动合同　·　'),
      new TextRun({ children: ['第 ', PageNumber.CURRENT, ' 页，共 ', PageNumber.TOTAL_PAGES, ' 页'] }),
    ],
    body: [
      line('劳动合同', 'Title', { alignment: 'center', spacing: { before: 500 } }),
      line('合同编号　{{合同编号}}', 'Label', { alignment: 'center', spacing: { after: 500 } }),
      parties(),
      line('甲方聘用乙方，乙方愿意受聘。双方经过平等商谈，就工作期间各自的权利和义务约定如下。', 'Prose', {
        spacing: { before: 360 },
      }),
      ...clauses(wording).flatMap(([heading, ...paragraphs]) => [line(heading, 'Heading1'), ...paragraphs.map(prose)]),
      line('以下为签署栏，无正文。', 'Label', {
        alignment: 'center',
        keepNext: true,
        spacing: { before: 400, after: 500 },
      }),
      signatures(wording.signed),
      line('本文件是演示用的样本，单位和人员均为虚构。', 'Margin', { alignment: 'center', spacing: { before: 700 } }),
    ],
  });
}
