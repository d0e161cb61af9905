import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inputLimits } from '@/lib/core/limits';
import { asksPerRow } from '@/lib/harness/request/read-batch';
import { hasCondition } from '@/lib/harness/request/read-condition';
import { asksConversion } from '@/lib/harness/request/read-conversion';
import { asksFollowUp } from '@/lib/harness/request/read-follow-up';
import { asksSteps } from '@/lib/harness/request/read-open-work';
import { readOutputs } from '@/lib/harness/request/read-outputs';
import { readRequirements } from '@/lib/harness/request/read-requirements';
import { readSavePath } from '@/lib/harness/request/read-save-path';
import { beyondReach } from '@/lib/harness/request/refusals';
import { runs, textOf } from './fuzzing';
import { pieces } from './pieces';

function read(request: string) {
  for (const reader of [hasCondition, asksConversion, asksFollowUp, readOutputs, readSavePath, beyondReach])
    reader(request);
  asksPerRow(request, true);
  asksSteps(request, { hasSheet: true, hasFiles: true });
  return readRequirements(request);
}

/** Only a script's deadline can stop a pattern that never ends. */
const readOrGiveUp = (request: string) => runInNewContext('read(request)', { read, request }, { timeout: 20_000 });

it('reads a request of the longest length that repeats itself, and still finds what it asks', () => {
  const property = fc.property(textOf(pieces.request, 3), (unit) => {
    const repeated = (unit || ' ').repeat(inputLimits.requestChars).slice(0, inputLimits.requestChars - 40);
    const requirements = readOrGiveUp(`Write a memo of at most 300 words.\n${repeated}!`);
    expect(requirements).toContainEqual(expect.objectContaining({ kind: 'count', unit: 'words', max: 300 }));
  });
  fc.assert(property, { ...runs(6), examples: [['一'], ['1,'], ['写']] });
});
