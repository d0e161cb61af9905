import type { OutputFormat } from '@/lib/core/formats';
import type { Output } from '@/lib/core/task';
import type { Brief, Inputs } from '../brief';
import type { Proposal } from '../request/ask-requirements';
import { chooseFormats } from '../request/choose-formats';
import { mainObject } from '../request/main-object';
import { readFormats } from '../request/read-formats';
import { asksAnswer } from '../request/read-open-work';
import { readOutputs } from '../request/read-outputs';
import { beyondReach } from '../request/refusals';

export interface Wanted {
  outputs: Output[];
  /** Empty when neither the field nor the words say. */
  formats: OutputFormat[];
  wants: Brief['wants'];
}

function wantedBy(wording: string, work: Proposal['work'] | undefined): Wanted['wants'] {
  const beyond = beyondReach(wording)?.kind;
  if (beyond) return beyond === 'picture' ? 'file' : 'action';
  if (asksAnswer(wording)) return 'answer';
  if (work === 'action' || work === 'answer') return work;
  return work || mainObject(wording) !== '' ? 'file' : 'answer';
}

/** The files that the task is to deliver. */
export function chooseOutputs(inputs: Inputs, field: OutputFormat | undefined, proposal: Proposal | null): Wanted {
  const { wording, isOpen, batch } = inputs;
  const outputs = batch ? [] : readOutputs(wording);
  const named = [...new Set(outputs.map(({ format }) => format))];
  if (!isOpen) {
    // A name's extension settles the format only where nothing else speaks of one.
    const byName = inputs.edit || readFormats(wording).length > 0 ? undefined : named[0];
    return { outputs, formats: chooseFormats(inputs, field ?? byName), wants: 'file' };
  }

  // Any other file that it names is a source, or stands in a branch that may not be taken.
  const formats = named.length > 0 ? named : field ? [field] : readFormats(wording.replace(/\.[a-z]{2,4}\b/gi, ''));
  return { outputs, formats, wants: formats.length > 0 ? 'file' : wantedBy(wording, proposal?.work) };
}
