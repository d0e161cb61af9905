import type { Question } from '@/lib/quality/judge';

/** Code has checked the dates and hours, so the judge is asked only about the work. */
export const servesGoal: Question = {
  id: 'serves_goal',
  dimension: 'relevance',
  required: true,
  ask: 'The dates and hours were computed, and are right. Do the phases and tasks serve the goal of the request, and cover what it and any material name?',
  claim: { en: 'the phases and tasks serve the goal', zh: '各阶段和任务围绕目标展开' },
};

export const isInOrder: Question = {
  id: 'sensible_order',
  dimension: 'structure',
  required: false,
  ask: 'Do the phases and tasks come in a sensible order?',
  claim: { en: 'the work comes in a sensible order', zh: '任务的先后顺序合理' },
};

export const hasSpecificRisks: Question = {
  id: 'specific_risks',
  dimension: 'completeness',
  required: false,
  ask: 'Are the risks particular to this goal, each with something concrete to do about it?',
  claim: { en: 'the risks are specific, each with a response', zh: '风险具体，且各有对策' },
};
