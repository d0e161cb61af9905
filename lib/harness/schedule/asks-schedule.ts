import { isOctavoError } from '@/lib/core/errors';
import { anyOf, bare, instructionOf, paper, paperZh } from '../request/instruction';
import { affirmed, mainObject } from '../request/main-object';
import { anyFormat } from '../request/read-formats';
import { readOutputs } from '../request/read-outputs';
import { makesThenChanges } from '../request/read-sequence';
import { readTopics } from '../request/read-topics';
import { beyondReach } from '../request/refusals';
import { examWords, readTerms, type Said } from './read-terms';

const plan = '(?:plan|schedule|timetable|timeline|roadmap|programme|calendar|gantt)';
const planZh = '(?:计划(?!书)表?|规划|安排表?|时间表|日程表?|排期表?|进度表|日历|甘特图)';
const studyPlan = anyOf(
  `\\b(?:study|revision|learning|reading|practice|prep(?:aration)?|workout|exam) ${plan}\\b`,
  `(?:学习|复习|备考|读书|阅读|健身|训练|冲刺|背单词)的?${planZh}`,
);
const workPlan = anyOf(`\\b(?:project|training) ${plan}\\b|\\bgantt\\b`, `(?:项目|进度|培训)${planZh}|项目排期|甘特图`);
const anyPlan = anyOf(`\\b${plan}\\b`, planZh);
const otherPlan =
  /\b(?:business|strategic|meal|diet|lesson|floor|seating|travel|trip|payment|pension|savings?|insurance|phone|shift|duty|meeting|content|interview|tour|holiday|vacation|financial|budget) (?:plan|schedule|timetable|calendar)|\bitinerary\b|\bplan (?:an?|my|our) (?:[\w-]+ ){0,2}(?:trip|holiday|vacation|visit)\b|(?:商业|战略|饮食|旅[游行]|出[游行差]|还款|理财|值班|排班|会议|接待|放假|采购|预算)的?(?:计划|规划|安排|日程|时间表)|行程|总结/i;
/** "A marketing plan for the next six months" is a paper, though it names a time. */
const prosePlan = anyOf(
  '\\b(?:an?|the|our|my) (?:[\\w-]+ ){0,3}(?!(?:an?|the|our|my|action|work|launch|migration|implementation|rollout|delivery|move|moving|relocation|renovation|writing|detailed|realistic|simple|daily|weekly|days?|weeks?|months?) )(?<!-)[a-z]+ (?:plan|roadmap)\\b',
  '(?:营销|市场|销售|工作|发展|应急|推广|运营|经营|沟通|改进|产品|测试)(?:计划|规划)',
);
const aims = /\b(?:deadline|due|finish|complete|pass)\b|截止|[读看写背做]完|完成|通过|掌握/i;
const studies = anyOf(
  examWords.source,
  '\\b(?:study|studying|revise|revision|learn|master|prepare for|train for|thesis|dissertation|coursework|homework)\\b|学[习完会]|自学|复习|论文',
);
const otherPaper = anyOf(
  `\\b(?:${paper}|summary|guide|quiz|questions|notes?|template|list|tips|poem|story|post)s?$`,
  `(?:${paperZh}|模板|作文|[试习]题|试卷|建议|心得|假条)$`,
);
const mentionsPaper = anyOf(`\\b${paper}\\b`, paperZh, '请假');
const isFormat = anyOf(`(?:${anyFormat}|document|doc|file|文档|文件)$`);
const otherWork =
  /^(?:summari[sz]e|translate|review|proofread|check|compare|explain|critique|read|open|e-?mail|tell|remind|notify|announce|how (?:many|much|long)|when|which|who|why|what (?:is|are|day|date|does)|is|are|does)\b|^(?:总结|翻译|检查|评价|点评|润色|对比|解释|通知|告诉|提醒)|多少|几[天号周]|哪一?天|什么是|是什么|什么时候/i;

/** Study goes on at weekends, and for fewer hours than a job. */
export function isStudy(wording: string): boolean {
  return (
    studyPlan.test(wording) ||
    studies.test(wording) ||
    /\b(?:marathon|\d+k run|books?|chapters?)\b|马拉松|跑步|[读看背]完|掌握/i.test(wording)
  );
}

/** Whether the request wants work laid out over time. */
export function asksSchedule(wording: string, today: string): boolean {
  const instruction = affirmed(instructionOf(wording)).slice(0, 1000);
  const object = mainObject(instruction);
  const namesPlan = anyPlan.test(instruction);
  if (!namesPlan && !studies.test(instruction) && !aims.test(instruction)) return false;
  const isObject = anyPlan.test(object) && !(otherPaper.test(object) && !isFormat.test(object));
  if (!isObject && (otherWork.test(bare(instruction)) || beyondReach(wording))) return false;
  if (!isObject && otherPaper.test(object) && !(isFormat.test(object) && namesPlan)) return false;
  if (otherPlan.test(instruction) || makesThenChanges(instruction, false)) return false;
  const outputs = readOutputs(wording).map(({ format }) => format);
  if (new Set(outputs).size < outputs.length) return false;

  const said = termsIn(wording, today);
  // A date that cannot be read is the plan's to explain.
  if (!said) return namesPlan;
  const { deadline, length, daily, weekly, byWeekday, restWeekdays } = said;
  const hasTime = deadline !== undefined || (length !== undefined && !(length.unit === 'month' && length.count > 24));
  const hasPace = [daily, weekly, byWeekday, restWeekdays].some((term) => term !== undefined);
  if (!namesPlan) {
    const isBare = object === '' && wording.length < 200 && !mentionsPaper.test(instruction);
    return hasTime && (hasPace ? isBare || studies.test(instruction) : isBare && studies.test(instruction));
  }
  if (hasPace) return true;
  if (prosePlan.test(instruction) && !studyPlan.test(instruction) && !workPlan.test(instruction)) return false;
  if (hasTime) return isObject || object === '' || isFormat.test(object);
  if (!isObject && object !== '') return false;
  // With no time to lay out, a paper that lists its sections is prose.
  return (
    studyPlan.test(instruction) ||
    (workPlan.test(instruction) && readTopics(wording).length === 0 && !/annual|年度/i.test(instruction))
  );
}

function termsIn(wording: string, today: string): Said | null {
  try {
    return readTerms(wording, today);
  } catch (error) {
    if (isOctavoError(error)) return null;
    throw error;
  }
}
