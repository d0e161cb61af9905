import { isOctavoError } from '@/lib/core/errors';
import type { Work } from '@/lib/tools/builtin/plan-work';
import { isQuoted } from '../request/ask-requirements';
import { readTerms, type Said } from './read-terms';
import { type Setting, settleTerms } from './terms';

/** Terms that answer one question. The model may answer only one that the rules left open. */
const questions = {
  start: ['start'],
  'deadline or length': ['deadline', 'length', 'endsBefore'],
  hours: ['daily', 'weekly', 'byWeekday'],
  'rest days': ['restWeekdays', 'restDays', 'daysAWeek'],
} as const;

const speaksOfTime =
  /\d|day|week|month|year|hour|night|morning|noon|evening|term|semester|summer|winter|spring|autumn|fall|christmas|easter|thanksgiving|halloween|sabbath|time|[天日周月年时点节假季旦晚午]|学期|开学|清明|端午|中秋|国庆|五一/i;

export function openQuestions(said: Said): string[] {
  return Object.entries(questions).flatMap(([name, keys]) =>
    keys.every((key) => said[key] === undefined) ? name : [],
  );
}

/** The model only rewords: its words count if they quote the request, and the same rules then read them. */
export function addModelTerms(
  given: Said,
  proposed: Work['terms'],
  wording: string,
  setting: Setting,
): { said: Said; taken: Work['terms'] } {
  let said = given;
  const taken = proposed.filter(({ quote, meaning }) => {
    if (!isQuoted(quote, wording) || !speaksOfTime.test(quote)) return false;
    try {
      // Words that the rules have read mean nothing more.
      if (openQuestions(readTerms(quote, setting.today)).length < Object.keys(questions).length) return false;
      const read = readTerms(`${meaning}, ${quote}`, setting.today);
      const keys = Object.values(questions).flatMap((group) =>
        group.every((key) => said[key] === undefined) ? group : [],
      );
      const added = keys.flatMap((key) => (read[key] === undefined ? [] : [[key, read[key]]]));
      const next = { ...said, ...Object.fromEntries(added) };
      settleTerms(next, setting);
      said = next;
      return added.length > 0;
    } catch (error) {
      if (isOctavoError(error)) return false;
      throw error;
    }
  });
  return { said, taken };
}
