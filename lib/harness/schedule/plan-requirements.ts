import type { Requirement } from '@/lib/core/requirement';
import { findMentions } from './find-mentions';

const standingParts =
  /^(?:goals?|objectives?|phases?|stages?|tasks?|timeline|schedule|milestones?|checklist|risks?(?: and mitigations?)?|mitigations?)$|^(?:目标|阶段(?:划分)?|任务|时间[线表]|(?:时间|进度|每[日天周])安排|里程碑|(?:任务|检查)?清单|风险(?:[与及和]?(?:对策|应对))?)$/i;

/**
 * A plan's headings are fixed, so a topic is work that it must name, unless it is a part that every plan has.
 * Words about time are kept by the dates and hours, which have checks of their own.
 */
export function asPlanRequirements(requirements: readonly Requirement[], today: string): Requirement[] {
  return requirements.flatMap((requirement): Requirement[] => {
    if (requirement.kind !== 'section' && requirement.kind !== 'contains') return [requirement];
    const { value, quote } = requirement;
    const isTerm = quote !== '' && findMentions(value, today).length > 0;
    return isTerm || standingParts.test(value) ? [] : [{ kind: 'contains', value, quote }];
  });
}
