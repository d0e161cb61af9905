import { parseMarkdown } from '@/lib/documents/markdown';
import type { Block, Chart, Document, Table } from '@/lib/documents/tree';

// Every name and figure here is invented.

const number = (value: number) => value.toLocaleString('en-US');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const note = (text: string): Block => ({ type: 'paragraph', style: 'note', content: [{ text }] });

function breakdown(
  kind: Chart['kind'],
  title: string,
  titles: string[],
  total: string,
  categories: string[],
  values: number[],
): [Chart, Table] {
  const [categoryAxis = '', valueAxis = ''] = titles;
  const row = (name: string, value: number) => [
    name,
    number(value),
    `${((value / sum(values)) * 100).toFixed(1)}%`,
    number(Math.round(value / 2150)),
  ];
  return [
    {
      type: 'chart',
      kind,
      title,
      categories,
      series: [{ name: valueAxis, values }],
      categoryAxis,
      valueAxis,
      format: { decimals: 0 },
    },
    {
      type: 'table',
      columns: titles.map((text, at) => ({ title: text, align: at === 0 ? 'left' : 'right' })),
      rows: categories.map((name, at) => row(name, values[at] ?? 0)),
      total: row(total, sum(values)),
    },
  ];
}

const byMonth = [612400, 498300, 701200, 745900, 788100, 860400, 802700, 834500, 921800, 968200, 1184600, 1090300];
const months = byMonth.map((_, index) => `2025-${String(index + 1).padStart(2, '0')}`);
const byRegion = [3412500, 2486300, 1873200, 1204800, 688400, 343200];

export const chineseReport: Document = {
  title: '2025 年度销售分析报告',
  subtitle: '2025年1月至12月，共 4,655 笔订单',
  language: 'zh',
  blocks: [
    ...parseMarkdown('# 核心结论'),
    {
      type: 'figures',
      items: [
        { label: '销售额合计（元）', value: '10,008,400' },
        { label: '订单数', value: '4,655' },
        { label: '平均每单（元）', value: '2,150.03' },
        { label: '12 月环比', value: '-8.0%' },
      ],
    },
    ...parseMarkdown(`- 全年销售额为 **10,008,400 元**，共 4,655 笔订单，平均每单 2,150.03 元。
- 华东销售额最高，为 3,412,500 元，占全年的 34.1%，是排名末位的西北的近十倍。
- 11 月是全年高点，达到 1,184,600 元；2 月最低，为 498,300 元。
- 直销渠道贡献了 48.2% 的销售额，经销商次之。
- 前三个区域合计占 77.7%，销售集中度较高。`),
    note('数据来源：销售明细.xlsx，工作表“订单”，第 2 至 4,656 行。'),
    ...parseMarkdown(`# 月度趋势
销售额全年稳步上行，第四季度明显提速。2 月受春节假期影响出现低点，此后连续四个月增长；11 月的“年终促销”把销售额推到全年最高，12 月略有回落——但仍高于其余各月。`),
    ...breakdown(
      'line',
      '销售额逐季上升，11 月达到全年最高',
      ['月份', '销售额（元）', '占比', '订单数'],
      '合计',
      months,
      byMonth,
    ),
    ...parseMarkdown(`# 区域表现
华东和华南合计贡献近六成销售额，是业务的基本盘。西南与西北规模较小，渠道覆盖仍有空白。`),
    ...breakdown(
      'bar',
      '华东销售额最高，占全年的 34.1%',
      ['区域', '销售额（元）', '占比', '订单数'],
      '合计',
      ['华东', '华南', '华北', '华中', '西南', '西北'],
      byRegion,
    ),
    ...parseMarkdown('# 渠道结构\n直销仍是最主要的渠道，线上商城的占比还不高。'),
    breakdown(
      'pie',
      '直销贡献近一半销售额',
      ['渠道', '销售额（元）'],
      '合计',
      ['直销', '经销商', '线上商城', '其他'],
      [4824000, 3102600, 1581300, 500500],
    )[0],
    ...parseMarkdown(`# 下一步建议
1. **巩固华东：**为前二十家客户配备专属客户经理，提前锁定明年的框架合同。
2. **补齐西部渠道：**在西南、西北各发展两家经销商，上半年完成签约。
3. **平滑淡季：**在春节前推出预订优惠，减小 2 月的回落。`),
  ],
};

export const englishReport: Document = {
  title: 'Sales review 2025',
  subtitle: 'January to December, 4,655 orders',
  language: 'en',
  blocks: [
    ...parseMarkdown('# Key findings'),
    {
      type: 'figures',
      items: [
        { label: 'Total revenue', value: '$10,008,400' },
        { label: 'Orders', value: '4,655' },
        { label: 'Average order', value: '$2,150.03' },
      ],
    },
    ...parseMarkdown(`- Revenue came to **$10,008,400** from 4,655 orders, an average of $2,150.03 each.
- The North East led with $3,412,500, or 34.1% of the year’s revenue, almost ten times as much as the smallest region.
- November was the best month at $1,184,600, and February the weakest at $498,300.
- The three largest regions together made 77.7% of revenue.
- Office furniture fell furthest, by 12.4% on the year before.`),
    note('Source: orders.xlsx, sheet “Orders”, rows 2 to 4,656.'),
    ...parseMarkdown(`# Revenue by region
The two largest regions bring in almost three fifths of revenue. The smaller ones have few resellers, which limits how quickly they can grow. That’s where the “next ten” programme starts.`),
    ...breakdown(
      'column',
      'The North East brings in a third of revenue',
      ['Region', 'Revenue ($)', 'Share', 'Orders'],
      'Total',
      ['North East', 'South East', 'Midlands', 'Greater London and the Home Counties', 'Wales', 'Scotland'],
      byRegion,
    ),
    ...parseMarkdown(
      '# Revenue by month\nRevenue rose in every quarter. February was the low point, and the autumn promotion lifted November to the high.',
    ),
    breakdown('line', '', ['Month', 'Revenue ($)', 'Share', 'Orders'], 'Total', months, byMonth)[1],
    ...parseMarkdown('# Growth by product'),
    {
      type: 'chart',
      kind: 'bar',
      title: 'Two of five product lines shrank',
      categories: [
        'Cloud subscriptions and managed services for large accounts',
        'Laptops',
        'Printers',
        'Paper',
        'Office furniture',
      ],
      series: [{ name: 'Growth', values: [0.312, 0.087, 0, -0.041, -0.124] }],
      categoryAxis: 'Product line',
      valueAxis: 'Change on 2024',
      format: { decimals: 1, percent: true },
    },
    ...parseMarkdown(`# What we will do
- **Protect the core:** give the twenty largest accounts a named manager.
- **Widen the reach:** sign two resellers each in Wales and Scotland by June.
- **Smooth the year:** offer an early-order discount in January.
- **Review furniture:** decide by March whether to keep the line.
# Risks
- **Concentration.** One region makes a third of revenue, so a local downturn would hurt.
- **Discounting.** November’s peak came with thinner margins.
- **Supply.** Laptop lead times have doubled since the summer.
- **Staff.** Two senior account managers retire next year.
# Questions for the board
- Should the reseller budget rise in the first half?
- Is a single national price list still right?
- Who owns the furniture review? See [the plan](https://example.com/plan?a=1&b=2).`),
  ],
};

export const chinesePolicy: Document = {
  title: '员工考勤与休假管理制度',
  language: 'zh',
  blocks: parseMarkdown(`# 第一章 总则
为规范公司考勤管理，维护正常的工作秩序，保障员工的休息休假权利，根据国家有关法律法规，结合公司实际，制定本制度。
1. 本制度适用于与________公司（以下简称“公司”）建立劳动关系的全体员工，包括试用期员工。
2. 人力资源部负责本制度的解释与执行，各部门负责人对本部门的考勤情况负责。
# 第二章 工作时间
## 标准工时
1. **工作日：**周一至周五 9:00~18:00，午休 12:00~13:00。
2. 员工每天上下班各打卡一次。有下列情形之一的，应当在三个工作日内补办手续：
   1. 因公外出，无法按时打卡的；
   2. 考勤设备故障的。
3. 迟到或早退超过 30 分钟的，按事假半天处理。
## 加班
加班应当事先经部门负责人书面批准。休息日加班的，优先安排调休。
> 未经批准自行延长工作时间的，不视为加班。
# 第三章 休假
各类假期的天数与审批权限如下：
| 假别 | 天数 | 申请要求 | 审批人 |
|---|---|---|---|
| 年休假 | 5~15 | 提前五个工作日申请，可以分段使用，原则上不跨年度安排 | 部门负责人 |
| 病假 | 按医嘱 | 当天告知直属上级，返岗后两个工作日内提交医疗机构出具的证明 | 部门负责人 |
| 婚假 | 3 | 提前十个工作日申请，并提交结婚证复印件 | 人力资源部 |
# 第四章 附则
本制度自____年____月____日起施行。

批准人：________________
日期：________________`),
};

export const awkwardCharts: Document = {
  title: 'R&D <charts>',
  language: 'en',
  blocks: [
    ...(['line', 'column', 'bar'] as const).map(
      (kind): Chart => ({
        type: 'chart',
        kind,
        title: `Thirty-six months as a ${kind} chart & a <tag>`,
        categories: Array.from(
          { length: 36 },
          (_, index) => `${2023 + Math.floor(index / 12)}-${String((index % 12) + 1).padStart(2, '0')}`,
        ),
        series: ['R&D', 'Sales'].slice(0, kind === 'line' ? 2 : 1).map((name, at) => ({
          name,
          values: Array.from(
            { length: 36 },
            (_, index) => Math.round(Math.sin(index / 3 + at) * 400 + index * 20) * index,
          ),
        })),
        categoryAxis: 'Month',
        valueAxis: 'Profit & loss',
        format: { decimals: 0 },
      }),
    ),
    {
      type: 'table',
      caption: 'Eight columns',
      columns: Array.from({ length: 8 }, (_, at) => ({
        title: at === 0 ? 'Customer' : `Revenue in quarter ${at}`,
        align: at === 0 ? 'left' : 'right',
      })),
      rows: Array.from({ length: 40 }, (_, row) => [
        `Customer number ${row + 1}`,
        ...byMonth.slice(0, 7).map((value) => `${number(value * (row + 1))}.00`),
      ]),
    },
  ],
};
