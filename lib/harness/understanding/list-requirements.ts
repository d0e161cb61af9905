import { detectLanguage, type Language } from '@/lib/core/language';
import type { Requirement } from '@/lib/core/requirement';
import type { TaskRequest } from '@/lib/core/task';
import type { Inputs } from '../brief';
import { fullRequest } from '../inputs/full-request';
import { acceptLengths } from '../request/accept-lengths';
import { acceptProposal, type Proposal } from '../request/ask-requirements';
import { isShortPiece } from '../request/genres';
import { outsideBranches } from '../request/read-condition';
import { readRequirements } from '../request/read-requirements';
import { asPlanRequirements } from '../schedule/plan-requirements';

/** Code cannot find a topic among the headings of a letter, or words in a document of another language. */
function leaveToJudge(requirement: Requirement, language: Language, isShort: boolean): Requirement {
  const { kind, quote } = requirement;
  if (kind !== 'section' && kind !== 'contains') return requirement;
  const translated = detectLanguage(quote) !== language && (detectLanguage(requirement.value) ?? language) !== language;
  return translated || (isShort && kind === 'section') ? { kind: 'judged', value: quote, quote } : requirement;
}

function distinct(requirements: readonly Requirement[]): Requirement[] {
  const keyOf = (item: Requirement): string =>
    `${item.kind}:${item.kind === 'count' ? (item.noun ?? item.unit) : item.value.toLowerCase()}`;
  return [...new Map(requirements.map((item) => [keyOf(item), item])).values()];
}

/** From the fields, then plain rules, then the model. */
export function listRequirements(
  request: TaskRequest,
  inputs: Inputs,
  proposal: Proposal | null,
  language: Language,
): Requirement[] {
  const { wording, batch, edit, originals, isOpen, schedule } = inputs;
  // The user's own file is filled, converted or edited as it stands.
  const byRule = batch?.template || edit || originals.length > 0 ? [] : readRequirements(wording);
  const proposed = proposal ? acceptProposal(proposal, fullRequest(request), byRule, { branches: isOpen }) : [];
  const lengths = proposal && !schedule ? acceptLengths(proposal, outsideBranches(wording), byRule) : [];
  const all = [
    ...request.required_topics.map((value) => ({ kind: 'section' as const, value, quote: '' })),
    ...[...byRule, ...proposed, ...lengths].map((requirement) =>
      leaveToJudge(requirement, language, isShortPiece(wording)),
    ),
  ];
  return distinct(schedule ? asPlanRequirements(all, schedule.today) : all);
}
