import { scriptedWriter } from './scripted-writer';

/** A model's plan from rows of `[phase, milestone, …[task, hours, …needs]]`. */
export function workOf(title, goal, phases, risks) {
  let id = 0;
  return {
    title,
    goal,
    phases: phases.map(([name, milestone, ...tasks]) => ({
      name,
      milestone,
      tasks: tasks.map(([title, hours, ...needs]) => ({ id: ++id, title, hours, needs, hours_quote: null })),
    })),
    risks: risks.map(([risk, response]) => ({ risk, response })),
    terms: [],
  };
}

export const examWork = workOf(
  'Statistics Exam Plan',
  'Be able to solve every kind of question on the statistics paper under exam conditions',
  [
    [
      'Foundations',
      'A summary sheet written from memory',
      ['Review probability rules', 3],
      ['Review the common distributions', 3, 1],
    ],
    [
      'Inference',
      'Tests chosen correctly without notes',
      ['Practise confidence intervals', 4, 2],
      ['Practise hypothesis tests', 4, 2],
    ],
    ['Rehearsal', 'A past paper finished in time', ['Sit a timed past paper', 4, 3, 4], ['Rework the mistakes', 2, 5]],
  ],
  [
    ['Formulas fade', 'Begin each sitting by writing out the last one’s formulas'],
    ['One topic eats the time', 'Note the sticking point, move on, and return to it in the rehearsal'],
  ],
);

export const pythonWork = workOf(
  'Python 学习计划',
  '掌握 Python 的常用语法和标准库，能独立完成一个数据处理小项目',
  [
    ['语法基础', '能独立写出命令行小工具', ['搭建环境，熟悉变量与类型', 12], ['练习条件、循环和函数', 24, 1]],
    [
      '进阶应用',
      '能读写文件并处理异常',
      ['掌握列表、字典和推导式', 20, 2],
      ['学习类与模块', 22, 2],
      ['练习文件读写与异常处理', 18, 3],
    ],
    ['项目实战', '项目可以运行并附有说明', ['清洗并分析一份真实数据', 36, 4, 5], ['补写测试，整理项目说明', 22, 6]],
  ],
  [
    ['只看不练', '每学一个知识点，就动手写一段能运行的代码'],
    ['项目选题过大', '先做出最小可用的版本，再逐步增加功能'],
  ],
);

/** A model that answers a planning call with `work`, or with what that function gives. */
export function scriptedPlanner(work, overrides = {}) {
  return scriptedWriter({
    work: (request) => ({ json: typeof work === 'function' ? work(request) : work }),
    ...overrides,
  });
}
