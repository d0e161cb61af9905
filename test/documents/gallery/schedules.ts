import type { Document, Timeline } from '@/lib/documents/tree';

export function timelineOf(title: string, ...bars: [label: string, start: string, end: string][]): Timeline {
  return { type: 'timeline', title, bars: bars.map(([label, start, end]) => ({ label, start, end })) };
}

export const studyPlan: Document = {
  title: 'Statistics exam: study plan',
  subtitle: '2 March to 24 April 2026',
  language: 'en',
  blocks: [
    { type: 'heading', level: 1, text: 'Timeline' },
    timelineOf(
      'Eight weeks lead up to the exam',
      ['Probability', '2026-03-02', '2026-03-13'],
      ['Estimation and testing', '2026-03-11', '2026-03-31'],
      ['Regression', '2026-04-01', '2026-04-12'],
      ['Past papers, under exam conditions and against the clock', '2026-04-08', '2026-04-22'],
      ['Exam', '2026-04-24', '2026-04-24'],
    ),
    { type: 'heading', level: 1, text: 'Checklist' },
    {
      type: 'table',
      columns: [
        { title: 'Done', align: 'center' },
        { title: 'Task', align: 'left' },
        { title: 'Hours', align: 'right' },
      ],
      rows: [
        ['☐', 'Work through the exercises on distributions', '12'],
        ['☐', 'Sit three past papers', '9'],
      ],
    },
    { type: 'list', ordered: false, items: [{ content: [{ text: '☐ Book a seat in the library' }] }] },
  ],
};

export const rollout: Document = {
  title: '仓储系统建设计划',
  language: 'zh',
  blocks: [
    { type: 'heading', level: 1, text: '总体进度' },
    timelineOf(
      '两年内分十二个阶段完成',
      ['立项与预算审批', '2026-02-09', '2026-03-20'],
      ['华东、华南两地仓库现状调研与业务流程梳理', '2026-03-02', '2026-05-29'],
      ['招标', '2026-05-11', '2026-07-17'],
      ['合同签订', '2026-07-20', '2026-07-20'],
      ['方案设计', '2026-07-21', '2026-10-30'],
      ['系统开发', '2026-10-12', '2027-04-30'],
      ['历史库存数据清洗、核对及迁移演练', '2026-12-14', '2027-05-28'],
      ['联调测试', '2027-04-12', '2027-06-30'],
      ['人员培训', '2027-06-01', '2027-07-30'],
      ['试点运行', '2027-07-12', '2027-10-29'],
      ['全面推广', '2027-10-11', '2028-01-14'],
      ['验收', '2028-01-17', '2028-01-31'],
    ),
    { type: 'heading', level: 1, text: '启动安排' },
    timelineOf('启动会为期两天', ['宣讲', '2026-02-09', '2026-02-09'], ['分组讨论', '2026-02-09', '2026-02-10']),
    { type: 'list', ordered: false, items: ['☐ 预订会议室', '☐ 发出通知'].map((text) => ({ content: [{ text }] })) },
  ],
};
