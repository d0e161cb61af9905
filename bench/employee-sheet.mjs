import { dateCell, packSheet } from './pack-sheet.mjs';

const widths = {
  合同编号: 17,
  姓名: 10,
  身份证号: 22,
  联系电话: 16,
  住址: 32,
  部门: 10,
  岗位: 14,
  入职日期: 16,
  到期日期: 16,
  试用期: 8,
  月薪: 12,
  签订日期: 16,
};

const stems = [...'甲乙丙丁戊己庚辛壬癸'];
const branches = [...'子丑寅卯辰巳午未申酉戌亥'];
const posts = [
  { department: '研发部', post: '软件工程师', pay: 18_000 },
  { department: '研发部', post: '测试工程师', pay: 14_000 },
  { department: '产品部', post: '产品经理', pay: 17_000 },
  { department: '设计部', post: '视觉设计师', pay: 13_000 },
  { department: '市场部', post: '市场专员', pay: 9000 },
  { department: '销售部', post: '客户经理', pay: 11_000 },
  { department: '财务部', post: '会计', pay: 10_000 },
  { department: '人事部', post: '招聘专员', pay: 8500 },
];

/**
 * Invented employees, the same on every run. No region has the code 999999, and no telephone number starts with 000.
 * @param {number} count
 * @param {{ blankTrials: boolean }} options Whether some have no trial period, which takes a condition to show.
 */
export function employeeSheet(count, { blankTrials }) {
  let state = 20_260_105;
  /** @param {number} limit */
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  /** @type {<T>(choices: readonly T[], index?: number) => T} */
  const pick = (choices, index = below(choices.length)) => {
    const choice = choices[index % choices.length];
    if (choice === undefined) throw new RangeError('There is nothing to choose from.');
    return choice;
  };
  /** @type {(value: number, length: number) => string} */
  const digits = (value, length) => String(value).padStart(length, '0');
  /** @type {(year: number, day: number) => import('./pack-sheet.mjs').SheetCell} */
  const date = (year, day) => dateCell(Date.UTC(year, 2, day), 'yyyy"年"m"月"d"日"');

  const rows = Array.from({ length: count }, (_, index) => {
    const { department, post, pay } = pick(posts);
    const start = 1 + below(270);
    return [
      `HT-2026-${digits(index + 1, 6)}`,
      `示例${pick(stems, index)}${pick(branches, index)}`,
      `999999${1975 + below(28)}${digits(1 + below(12), 2)}${digits(1 + below(28), 2)}${digits(below(10_000), 4)}`,
      `000-${digits(below(10_000), 4)}-${digits(below(10_000), 4)}`,
      `示例市样本路 ${2 + below(900)} 号 ${1 + below(30)}0${1 + below(6)} 室`,
      department,
      post,
      date(2026, start),
      date(2029, start - 1),
      blankTrials && index % 4 === 2 ? null : pick(['两个月', '三个月', '六个月']),
      { t: /** @type {const} */ ('n'), v: pay + 50 * below(120), z: '#,##0.00' },
      date(2026, start - 3 - below(10)),
    ];
  });
  return packSheet('员工', widths, rows);
}
