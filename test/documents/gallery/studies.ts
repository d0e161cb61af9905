import { parseMarkdown } from '@/lib/documents/markdown';
import type { Block, Chart, Document } from '@/lib/documents/tree';
import { landscape } from '../../support/pictures';

// Every name and figure here is invented.

const chart = (
  kind: Chart['kind'],
  title: string,
  axes: string[],
  categories: string[],
  series: Record<string, number[]>,
): Chart => ({
  type: 'chart',
  kind,
  title,
  categoryAxis: axes[0],
  valueAxis: axes[1],
  categories,
  series: Object.entries(series).map(([name, values]) => ({ name, values })),
  format: { decimals: 0 },
});
const picture = landscape();
const image = (caption: string): Block => ({ type: 'image', picture, alt: 'Hills under a low sun', caption });
const notes = (text: string): Block => ({ type: 'notes', text });

export const proposal: Document = {
  title: 'Solar roofs for the valley warehouses',
  subtitle: 'A proposal to the board, March 2026',
  issuer: 'Example Logistics',
  language: 'en',
  blocks: [
    ...parseMarkdown(`# 1. Summary
We propose solar panels for the roofs of our three warehouses. They would supply about two fifths of our electricity, and repay their cost in under six years.`),
    {
      type: 'figures',
      items: [
        { label: 'Investment', value: '£412,000' },
        { label: 'Saving a year', value: '£71,000' },
        { label: 'Payback', value: '5.8 years' },
      ],
    },
    ...parseMarkdown(`# 2. Why now
## 2.1 Our bill is rising
Electricity is now our third largest cost, after wages and rent. We use most of it by day, for cooling and for charging forklifts, which is just when panels make it. The present contract ends in December, and every offer for the next one is dearer.`),
    chart(
      'column',
      'The bill has grown by half in four years',
      ['Year', 'Bill (£ thousand)'],
      ['2022', '2023', '2024', '2025'],
      {
        Bill: [118, 141, 163, 178],
      },
    ),
    ...parseMarkdown(`## 2.2 The roofs are ready
All three roofs face south, and were renewed in 2023. A survey found that they carry the load with no further work, and that nothing shades them between March and October.`),
    image('The valley from the roof of the north warehouse'),
    ...parseMarkdown(`# 3. What it costs
| Site | Panels | Cost per panel (£) | Cost (£) |
|---|---|---|---|
| North | 520 | 400 | 208,000 |
| East | 310 | 400 | 124,000 |
| River | 200 | 400 | 80,000 |
| Total | 1,030 | | 412,000 |

The prices include inverters, scaffolding and ten years of service. They hold until 30 June.
# 4. What we ask
1. **Approve the budget** at the April meeting.
2. **Start with the north warehouse,** which gives half of the saving.
3. **Review after six months,** before the other two are ordered.`),
  ],
};

export const paper: Document = {
  title: '城市公园绿地对夏季气温的影响',
  subtitle: '基于六处公园的实地观测（示例数据）',
  language: 'zh',
  blocks: [
    ...parseMarkdown(`# 1 引言
城市热岛效应使中心城区的夏季气温明显高于郊区。公园绿地通过遮荫和蒸腾作用降低周边气温，这一现象被称为“冷岛效应”（Park Cool Island, *PCI*）。本文比较不同规模公园的降温幅度，为绿地规划提供参考。
# 2 研究方法
## 2.1 观测地点
选取面积不同的六处公园，在园内和园外 500 米处各设一个观测点，仪器距地面 1.5 米。`),
    image('图 1　研究区北侧的山地公园'),
    ...parseMarkdown(`## 2.2 数据处理
每十分钟记录一次气温，剔除降雨时段后，以园外与园内的温差作为降温幅度。
# 3 结果
公园面积越大，降温幅度越大，但面积超过 40 公顷后增幅趋缓。`),
    {
      type: 'table',
      caption: '表 1　各类公园的平均降温幅度',
      columns: [
        { title: '类型', align: 'left' },
        { title: '面积（公顷）', align: 'right' },
        { title: '绿化覆盖率', align: 'right' },
        { title: '降温幅度（℃）', align: 'right' },
      ],
      rows: [
        ['社区公园', '4.2', '61.5%', '0.8'],
        ['综合公园', '38.0', '72.3%', '2.1'],
        ['山地公园', '126.5', '88.0%', '2.6'],
      ],
    },
    {
      ...chart(
        'line',
        '图 2　园内外温差在午后最大',
        ['时刻', '气温（℃）'],
        ['8时', '10时', '12时', '14时', '16时', '18时'],
        {
          园外: [28, 31, 34, 37, 35, 32],
          园内: [27, 30, 32, 34, 33, 31],
        },
      ),
    },
    ...parseMarkdown(`# 4 结论
在用地有限的中心城区，均匀布置若干中等规模的公园，比集中建设一处大型公园更能改善热环境。`),
    {
      type: 'paragraph',
      style: 'note',
      content: [{ text: '注：1 公顷为 10,000 m' }, { text: '2', script: 'super' }, { text: '。' }],
    },
  ],
};

export const englishDeck: Document = {
  title: 'Solar roofs for the valley warehouses',
  subtitle: 'Board meeting, April 2026',
  issuer: 'Example Logistics',
  language: 'en',
  contents: true,
  blocks: [
    ...parseMarkdown(`# The case
## The panels repay their cost in under six years
- Investment: £412,000
- Saving a year: £71,000
- Payback: 5.8 years`),
    notes('The saving assumes today’s price, which is the cautious case.'),
    ...parseMarkdown(`## Three things have changed
- **Prices rose.** Electricity is now our third largest cost.
- **Panels got cheaper.** They cost a third less than in 2022.
- **The roofs are new.** They carry the load with no further work.
## Our bill`),
    chart(
      'column',
      'The bill has grown by half in four years',
      ['Year', 'Bill (£ thousand)'],
      ['2022', '2023', '2024', '2025'],
      {
        Bill: [118, 141, 163, 178],
      },
    ),
    ...parseMarkdown('## Nothing shades the roofs\n- All three face south\n- Full sun from March to October'),
    image('The valley from the north warehouse'),
    ...parseMarkdown(`# The choice
## Buying saves more than leasing
### Buy
- We keep the whole saving
- The panels are ours for 25 years
- It takes £412,000 now
### Lease
- Nothing to pay at the start
- The lessor keeps half of the saving
- We are bound for 20 years
## The north warehouse is half of the cost
| Site | Panels | Cost (£) |
|---|---|---|
| North | 520 | 208,000 |
| East | 310 | 124,000 |
| River | 200 | 80,000 |
| Total | 1,030 | 412,000 |
# The plan
## All three roofs can be working within a year
- April 2026: The board approves the budget
- July 2026: The north warehouse is connected
- January 2027: We review six months of output
- March 2027: The other two follow
# Thank you
Questions to facilities@example.com`),
  ],
};

export const chineseDeck: Document = {
  title: '2025 年度客户服务工作汇报',
  subtitle: '2026 年 1 月',
  issuer: '示例集团客户服务部',
  language: 'zh',
  contents: true,
  blocks: [
    ...parseMarkdown('# 全年服务量增长，满意度同步提高'),
    {
      type: 'figures',
      items: [
        { label: '受理工单', value: '86,400' },
        { label: '一次解决率', value: '82.5%' },
        { label: '客户满意度', value: '94.1%' },
      ],
    },
    notes('先讲结果，再讲原因。满意度来自全年的回访问卷。'),
    ...parseMarkdown('# 服务渠道'),
    chart('pie', '在线客服已承担一半以上的工单', ['渠道', '工单数'], ['在线客服', '电话', '邮件', '门店'], {
      工单数: [45800, 25900, 9500, 5200],
    }),
    ...parseMarkdown(`# 三项做法见效最快
- **统一知识库：**各渠道使用同一套答案，新员工两周即可上岗。
- **工单分级：**紧急问题直接转给专家，不再逐级上报。
- **主动回访：**给出差评的客户在一天内接到电话。
# 成绩与不足
## 主要成绩
- 平均等待时间缩短一半
- 重复来电明显减少
## 存在不足
- 夜间值班人手偏紧
- 退款流程仍然较慢
# 2026 年工作安排
- 第一季度：上线自助退款
- 第二季度：扩充夜间班组
- 第三季度：更新知识库
- 第四季度：开展年度回访
# 谢谢`),
  ],
};
