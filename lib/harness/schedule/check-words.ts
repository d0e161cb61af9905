import type { Check } from '@/lib/core/quality';
import type { Expectations } from '@/lib/quality/check';
import { checkFigures } from '@/lib/quality/checks/figures';
import { checkLanguage } from '@/lib/quality/checks/language';
import { checkLeftovers, checkPlaceholders } from '@/lib/quality/checks/prose';
import { checkRequirements } from '@/lib/quality/checks/requirements';
import type { Passage } from '@/lib/quality/passages';
import type { Schedule } from './schedule';

/**
 * The usual checks, on the model's words alone. In the file they stand among code's dates and hours, where a date that
 * the model made up would pass for one of those. `told` are the figures that it was given.
 */
export function checkWords(
  { title, goal, phases, tasks, risks }: Schedule,
  given: Pick<Expectations, 'request' | 'language' | 'requirements' | 'sources'>,
  told: readonly string[],
): { checks: Check[]; terms: string[] } {
  const passage =
    (section: string | null) =>
    (text: string): Passage => ({ type: 'item', text, section });
  // Under this heading a number, as in "solve 40 problems", is a term that the draft proposes.
  const targets = [
    ...tasks.map((task) => task.title),
    ...phases.map(({ milestone }) => milestone),
    ...risks.map(({ response }) => response),
  ];
  const passages = [
    ...[title, goal, ...phases.map(({ name }) => name), ...risks.map(({ risk }) => risk)].map(passage(null)),
    ...targets.map(passage('targets')),
  ];
  const expectations = {
    ...given,
    facts: [],
    sources: [],
    labels: [...given.sources, ...told],
    generalKnowledge: false,
  };
  // With the request beside them, none of its figures seems to have been replaced.
  const { check, terms } = checkFigures([...passages, passage(null)(given.request)], expectations);
  const requirements = given.requirements.filter(({ kind }) => kind === 'contains' || kind === 'omits');
  const reading = { title, parts: [], pages: null };
  const checks = [
    check,
    checkLanguage(passages, { ...expectations, labels: [] }),
    checkPlaceholders(passages, expectations),
    checkLeftovers(passages, expectations),
    ...checkRequirements({ reading, passages, isDeck: false }, { ...expectations, requirements }),
  ];
  return { checks, terms };
}
