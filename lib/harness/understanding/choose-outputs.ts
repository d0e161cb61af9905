import type { OutputFormat } from '@/lib/core/formats';
import type { Output } from '@/lib/core/task';
import type { Inputs } from '../brief';
import type { Proposal } from '../request/ask-requirements';
import { chooseFormats } from '../request/choose-formats';
import { mainObject } from '../request/main-object';
import { readFormats } from '../request/read-formats';
import { asksAnswer } from '../request/read-open-work';
import { readOutputs } from '../request/read-outputs';

export interface Wanted {
  outputs: Output[];
  /** Empty when neither the field nor the words say. */
  formats: OutputFormat[];
  wantsFile: boolean;
}

/** The files that the task is to deliver. */
export function chooseOutputs(inputs: Inputs, field: OutputFormat | undefined, proposal: Proposal | null): Wanted {
  const { wording, isOpen, batch } = inputs;
  const outputs = batch ? [] : readOutputs(wording);
  const named = [...new Set(outputs.map(({ format }) => format))];
  if (!isOpen)
    return {
      outputs,
      formats: chooseFormats(
        inputs,
        field ?? (inputs.edit || named.length > 1 ? undefined : readFormats(wording).length > 0 ? undefined : named[0]),
      ),
      wantsFile: true,
    };

  // Any other file that it names is a source, or stands in a branch that may not be taken.
  const formats = named.length > 0 ? named : field ? [field] : readFormats(wording.replace(/\.[a-z]{2,4}\b/gi, ''));
  const work = proposal?.work;
  const isFileWork = work ? work === 'document' || work === 'steps' : mainObject(wording) !== '';
  return { outputs, formats, wantsFile: formats.length > 0 || (isFileWork && !asksAnswer(wording)) };
}
