import type { Requirement } from '@/lib/core/requirement';
import type { Question } from '@/lib/quality/judge';

/** A model's prose never passes on the checks by code alone: fluent nonsense would get through them. */
export const fulfilsRequest: Question = {
  id: 'fulfils_request',
  dimension: 'relevance',
  required: true,
  ask: 'Is the document what the request asks for, doing or answering everything in it?',
  claim: { en: 'it does what the request asks', zh: '内容符合请求' },
};

export const isConsistent: Question = {
  id: 'consistent',
  dimension: 'accuracy',
  required: false,
  ask: 'Do all parts of the document make sense and agree with each other?',
  claim: { en: 'its parts agree with each other', zh: '各部分前后一致' },
};

export const isFaithful: Question = {
  id: 'faithful',
  dimension: 'accuracy',
  required: true,
  ask: 'Is everything that the document states as fact supported by the material?',
  claim: { en: 'its statements follow from the sources', zh: '陈述均有材料支持' },
};

/** For a report, whose other sections code wrote. */
export function followsFromFindings(headings: readonly string[]): Question {
  const sections = headings.map((heading) => `"${heading}"`).join(' and ');
  return {
    ...isFaithful,
    ask: `The figures outside ${sections} were computed from the data, and are right. Does the text under ${sections} make sense, and follow from those figures or from any material given?`,
  };
}

export function requirementQuestions(requirements: readonly Requirement[]): Question[] {
  return requirements.flatMap((requirement) => {
    const { kind, quote } = requirement;
    const subject = kind === 'count' ? requirement.noun : (kind === 'judged' || kind === 'order') && requirement.value;
    if (!subject) return [];
    // The judge is asked about an order or a number of items only where code could not decide it.
    const value = kind === 'judged' ? subject : quote;
    const ask = `Does the document meet this part of the request: "${value}"?`;
    return {
      id: `${kind}:${subject}`,
      dimension: 'completeness',
      required: true,
      ask,
      claim: { en: `“${value}”`, zh: `“${value}”` },
    };
  });
}

export function topicQuestion(topic: string): Question {
  return {
    id: `topic:${topic}`,
    dimension: 'relevance',
    required: false,
    topic,
    ask: `Does the section on "${topic}" really deal with that subject? Quote from that section.`,
    claim: { en: `the section on “${topic}” keeps to its subject`, zh: `“${topic}”部分切题` },
  };
}
