import { extensionOf } from '@/lib/core/formats';
import type { Check } from '@/lib/core/quality';
import { checkFile } from '@/lib/harness/check-file';
import { type Sample, samplesOf } from './make-samples';
import { readCases } from './read-cases';

export interface Result {
  sample: Sample;
  failed: Check[];
  /** For a fault: a check found something that it does not find in the clean text. */
  isFlagged: boolean;
}

const findingsOf = (checks: readonly Check[]): string[] =>
  checks.flatMap(({ id, problems }) => problems.map(({ found }) => `${id} ${found}`));

export async function measure(root: string, only = ''): Promise<Result[]> {
  const results: Result[] = [];
  for await (const sample of samplesOf(readCases(root).filter(({ name }) => new RegExp(only).test(name)))) {
    const { checks } = await checkFile(sample.file, sample.of);
    const failed = checks.filter(({ id, status }) => status === 'fail' && id === (sample.fault?.check ?? id));
    // A false alarm in the clean text must not count as catching what was planted in it.
    const alarms = findingsOf(
      results.flatMap((each) => (each.sample.of === sample.of && !each.sample.fault ? each.failed : [])),
    );
    const isFlagged = findingsOf(failed).some((found) => !sample.fault || !alarms.includes(found));
    results.push({ sample, failed, isFlagged });
  }
  return results;
}

function tally(results: readonly Result[]): string {
  const count = results.filter(({ isFlagged }) => isFlagged).length;
  return results.length > 0 ? `${count} of ${results.length} (${((100 * count) / results.length).toFixed(1)}%)` : '';
}

function table(heading: string, results: readonly Result[], keyOf: (sample: Sample) => string): string {
  const rows = [...new Set(results.map(({ sample }) => keyOf(sample)))].sort().map((key) => {
    const own = results.filter(({ sample }) => keyOf(sample) === key);
    return `| ${key} | ${tally(own.filter(({ sample }) => sample.fault))} | ${tally(own.filter(({ sample }) => !sample.fault))} |`;
  });
  return [`| ${heading} | Faults caught | Clean files flagged |`, '|---|---|---|', ...rows].join('\n');
}

export function describeResults(results: readonly Result[]): string {
  const faults = results.filter(({ sample }) => sample.fault);
  const wrong = results.flatMap(({ sample: { file, fault }, failed, isFlagged }) => {
    if (fault) return isFlagged ? [] : `Missed: ${fault.kind} in ${file.filename}`;
    return failed.map(
      ({ id, problems }) => `False alarm: ${id} in ${file.filename}: ${problems.map(({ found }) => found).join(' / ')}`,
    );
  });
  return [
    wrong.join('\n'),
    table('Fault', faults, ({ fault }) => fault?.kind ?? ''),
    table('Planted', faults, ({ fault }) => (fault?.isBlind ? 'without sight of the checks' : 'by code')),
    table('Format', results, ({ file }) => extensionOf(file.filename)),
    table('Set', results, ({ of }) => of.set),
    table('', results, () => 'All'),
  ].join('\n\n');
}

/** At least 95% of the faults caught, and at most 2% of the clean files flagged. */
export function meetsTargets(results: readonly Result[]): boolean {
  const shareOf = (hasFault: boolean): number => {
    const own = results.filter(({ sample }) => (sample.fault !== null) === hasFault);
    return own.filter(({ isFlagged }) => isFlagged).length / own.length;
  };
  return shareOf(true) >= 0.95 && shareOf(false) <= 0.02;
}
