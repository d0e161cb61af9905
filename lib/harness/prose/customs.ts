import type { Language } from '@/lib/core/language';
import type { TemplateName } from '@/lib/core/look';

/** What each built-in template asks of the model. `applyTemplate` sets out the lines that these describe. */
interface Custom {
  /** One call writes all of it, so that its opening, body and close agree. */
  whole?: { form: Record<Language, string>; words: number };
  /** For an outline: what such a paper usually covers. */
  covers?: string;
}

const same = (form: string): Record<Language, string> => ({ en: form, zh: form });

export const customs: Record<TemplateName, Custom> = {
  report: { covers: 'a summary first, then the findings, then what follows from them' },
  proposal: { covers: 'a summary, the need, what is proposed, cost and timing, and the decision that is asked for' },
  plan: { covers: 'the goal, the phases with their dates, who does what, and the risks' },
  minutes: {
    whole: {
      words: 300,
      form: same(
        'Under the title, give the time, place and attendees as "label: value" lines. Then "## " sections for what was discussed and decided, and a table of actions with owner and date.',
      ),
    },
  },
  notice: {
    whole: {
      words: 180,
      form: {
        en: 'End with the issuer and the date, each on a line of its own.',
        zh: 'Under the title, give the addressees on a line ending in "：". End with the issuer and the date, each on a line of its own.',
      },
    },
  },
  letter: {
    whole: {
      words: 180,
      form: same('Open with the salutation, and end with the sign-off, each part on a line of its own.'),
    },
  },
  contract: {
    whole: {
      words: 700,
      form: {
        en: 'Under the title, name each party on a "label: value" line. Head the clauses "## 1. …". End with the same "label: ______" lines for each party to sign and date.',
        zh: 'Under the title, name each party on a line such as "甲方：…". Head the clauses "## 第一条 …". End with the same lines for each party, such as "甲方（盖章）：______" and "日期：______".',
      },
    },
  },
};
