import { parseMarkdown } from '@/lib/documents/markdown';
import type { Document } from '@/lib/documents/tree';

// Every name and figure here is invented.

export const notice: Document = {
  title: '关于开展2026年第一季度安全生产检查的通知',
  issuer: '示例集团有限公司文件',
  reference: '示集办〔2026〕3号',
  language: 'zh',
  blocks: parseMarkdown(`各部门、各子公司：

为落实“安全第一、预防为主、综合治理”的方针，及时发现和消除事故隐患，集团决定开展第一季度安全生产检查。现将有关事项通知如下。
# 一、检查范围
集团所属各生产车间、仓库、在建工程和员工宿舍，重点检查节后复工的单位。
# 二、检查内容
## （一）消防安全
消防设施是否完好，疏散通道是否畅通，动火作业是否经过审批。
## （二）设备与用电
特种设备是否按期检验，临时用电是否符合规范，操作人员是否持证上岗。
# 三、时间安排
| 阶段 | 时间 | 责任单位 |
|---|---|---|
| 自查 | 3月2日至3月6日 | 各部门、各子公司 |
| 抽查 | 3月9日至3月13日 | 集团安全管理部 |
| 整改 | 3月16日至3月27日 | 存在隐患的单位 |
# 四、工作要求
1. 各单位主要负责人要亲自带队，不得以书面汇报代替现场检查。
2. 对查出的隐患逐项登记，明确责任人和完成时限，于3月27日前报送整改情况。

特此通知。

示例集团有限公司
2026年2月24日`),
};

export const minutes: Document = {
  title: '新版官网上线筹备会会议纪要',
  language: 'zh',
  blocks: parseMarkdown(`时间：2026年3月4日 14:00~15:30
地点：三楼第二会议室
主持：产品部负责人
出席：产品部、市场部、研发部、客服部各一名代表
# 一、会议议题
确认新版官网的上线日期，并分配上线前的剩余工作。
# 二、讨论要点
- **进度：**主要页面已经完成，支付页面还有 3 个问题待修复。
- **内容：**英文版文案尚未校对，市场部需要一周时间。
- **风险：**上线当周客服人手不足，需要提前准备常见问题的解答。
# 三、会议决定
新版官网定于 3 月 18 日上线，旧版保留两周，以便随时回退。
# 四、待办事项
| 事项 | 负责部门 | 完成日期 |
|---|---|---|
| 修复支付页面的问题 | 研发部 | 3月10日 |
| 校对英文版文案 | 市场部 | 3月11日 |
| 整理常见问题解答 | 客服部 | 3月13日 |`),
};

export const letter: Document = {
  title: 'Renewal of your maintenance agreement',
  issuer: 'Example Lifts Ltd',
  language: 'en',
  blocks: parseMarkdown(`Dear Customer,

Your maintenance agreement ends on 31 March 2026. We would be glad to look after your two lifts for another year, and we have kept the price at **£4,800**.

The new agreement covers the same work as the present one:

- four planned visits a year, each with a written report;
- an engineer on site within two hours, day and night;
- all parts that cost less than £250.

To renew, please sign the enclosed copy and return it by 20 March. You can read the full terms at [example.com/terms](https://example.com/terms).

Yours faithfully,
Customer Services
Example Lifts Ltd`),
};

export const contract: Document = {
  title: '办公设备租赁合同',
  language: 'zh',
  blocks: parseMarkdown(`甲方（出租方）：示例设备租赁有限公司
乙方（承租方）：________________________

甲乙双方经平等协商，就乙方租用甲方办公设备一事达成如下协议。
# 第一条 租赁物
乙方租用下列设备，交付时由双方当场清点，并以签收单上的“确认”为准。
| 设备 | 数量 | 月租金（元） | 小计（元） |
|---|---|---|---|
| 彩色复合机 | 2 | 680.00 | 1,360.00 |
| 会议投影仪 | 3 | 220.00 | 660.00 |
| 笔记本电脑 | 12 | 150.00 | 1,800.00 |
| 合计 | 17 | | 3,820.00 |
# 第二条 期限与租金
1. **期限：**三年，自____年____月____日起算。
2. 乙方应当于每月 10 日前支付当月租金，甲方在收款后 3~5 个工作日内开具发票。
# 第三条 维修与保管
1. 设备因正常使用发生故障的，甲方应当在接到通知后一个工作日内修复或者更换。
2. 有下列情形之一的，维修费用由乙方承担：
   1. 擅自拆卸或者改装设备的；
   2. 因保管不善造成设备损坏的。
# 第四条 违约责任
乙方逾期支付租金超过三十日的，甲方有权解除合同并收回设备。甲方未按期修复设备的，乙方可以按停用天数扣减租金。
# 第五条 其他
因本合同发生争议的，双方协商解决；协商不成的，向合同签订地人民法院起诉。本合同一式两份，双方各执一份，自签字盖章之日起生效。

甲方（盖章）：______________
代表人（签字）：____________
日期：______年____月____日

乙方（盖章）：______________
代表人（签字）：____________
日期：______年____月____日`),
};

export const plan: Document = {
  title: 'Office move: project plan',
  subtitle: 'From the first survey to the first Monday',
  language: 'en',
  blocks: parseMarkdown(`Owner: Facilities
Period: 2 March to 29 May 2026
Budget: £86,000
# 1. Goal
Move 120 people to the new building over one weekend, so that nobody loses a working day.
# 2. Phases
| Phase | Dates | What is done | Cost (£) |
|---|---|---|---|
| Survey | 2–13 March | Measure the floors and list the furniture that is worth keeping | 4,000 |
| Fit-out | 16 March–8 May | Cabling, meeting rooms and the kitchen | 58,000 |
| Move | 22–24 May | Pack on Friday, move on Saturday, test on Sunday | 19,500 |
| Settle | 25–29 May | A help desk on each floor | 4,500 |
| Total | | | 86,000 |
# 3. Risks
1. **The network line is late.** Order it in the first week, and hire a wireless link as a stand-by.
2. **The lift is too small.** Check the largest cabinets during the survey.

> The date is confirmed on 8 May. Until then, keep the old lease open.`),
};
