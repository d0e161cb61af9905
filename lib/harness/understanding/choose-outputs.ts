import type { OutputFormat } from '@/lib/core/formats';
import type { Phrase } from '@/lib/core/language';
import type { Output } from '@/lib/core/task';
import type { Brief, Inputs } from '../brief';
import { isQuoted, type Proposal } from '../request/ask-requirements';
import { chooseFormats } from '../request/choose-formats';
import { mainObject } from '../request/main-object';
import { hasCondition, mayBranch, outsideBranches } from '../request/read-condition';
import { formatsNamedIn, readFormats } from '../request/read-formats';
import { asksAnswer } from '../request/read-open-work';
import { readOutputs } from '../request/read-outputs';
import { beyondReach } from '../request/refusals';

export interface Wanted {
  outputs: Output[];
  /** Empty when neither the field nor the words say. */
  formats: OutputFormat[];
  wants: Brief['wants'];
}

export const wordByDefault: Phrase = {
  en: 'No format was named, so the file is a Word document.',
  zh: '未指定格式，按 Word 文档生成。',
};

function wantedBy(wording: string, work: Proposal['work'] | undefined): Wanted['wants'] {
  const beyond = beyondReach(wording)?.kind;
  if (beyond) return beyond === 'picture' ? 'file' : 'action';
  if (asksAnswer(wording)) return 'answer';
  if (work === 'action' || work === 'answer') return work;
  return work || mainObject(wording) !== '' ? 'file' : 'answer';
}

/** The formats that the rules read, else those in the words that the model points at. */
function formatsIn(wording: string, proposal: Proposal | null): OutputFormat[] {
  const byRule = readFormats(wording);
  if (byRule.length > 0 || !isQuoted(proposal?.format, wording)) return byRule;
  const named = formatsNamedIn(proposal.format);
  // "Something to put on the screen, five pages" names none, and still means a deck.
  return named.length === 0 && proposal.lengths.some(({ unit }) => unit === 'slides') ? ['pptx'] : named;
}

/** The files that the task is to deliver. */
export function chooseOutputs(inputs: Inputs, field: OutputFormat | undefined, proposal: Proposal | null): Wanted {
  const { wording, isOpen, batch } = inputs;
  // Any other file that it names is a source, or stands in a branch that may not be taken.
  const isWorded = mayBranch(wording);
  const byRule = outsideBranches(wording, isWorded);
  // The rules may see one branch and miss an earlier one, which the model then points at.
  const quotedAt = isOpen && isQuoted(proposal?.condition, wording) ? byRule.indexOf(proposal.condition) : -1;
  const isConditional = isOpen && (isWorded || quotedAt >= 0);
  const outside = quotedAt >= 0 ? byRule.slice(0, quotedAt) : byRule;
  const certain = isConditional ? outside : wording;
  const outputs = batch ? [] : readOutputs(hasCondition(wording) && quotedAt < 0 ? wording : certain);
  const named = [...new Set(outputs.map(({ format }) => format))];
  if (!isOpen) {
    // A name's extension settles the format only where nothing else speaks of one.
    const byName = inputs.edit || readFormats(wording).length > 0 ? undefined : named[0];
    const chosen = chooseFormats(inputs, field ?? byName);
    return { outputs, formats: chosen.length > 0 ? chosen : formatsIn(wording, proposal), wants: 'file' };
  }

  const said = formatsIn(certain.replace(/\.[a-z]{2,4}\b/gi, ''), proposal?.work === 'answer' ? null : proposal);
  const formats = named.length > 0 ? named : field ? [field] : said;
  const wants = formats.length > 0 ? 'file' : wantedBy(wording, proposal?.work);
  return { outputs, formats, wants: isConditional && formats.length === 0 && wants === 'file' ? 'either' : wants };
}
