import fc from 'fast-check';
import { isOctavoError } from '@/lib/core/errors';

/** `OCTAVO_FUZZ=100` makes a hundred times the runs, from a new seed. */
export function runs(count: number): { seed?: number; numRuns: number } {
  const times = Number(process.env.OCTAVO_FUZZ ?? 0);
  return times > 0 ? { numRuns: count * times } : { seed: 1, numRuns: count };
}

/** Text made of a grammar's own pieces, which gets further into a parser than random characters do. */
export const textOf = (pieces: readonly string[], maxLength = 24) =>
  fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 12 }, fc.string({ unit: 'binary', maxLength: 2 })),
      {
        maxLength,
        size: 'max',
      },
    )
    .map((chosen) => chosen.join(''));

/** The words of a fault in code, which a reader may have passed on as the cause of a file's damage. */
const slip =
  /Cannot read prop|is not a function|is not iterable|call stack|Invalid (?:array|string|count|time|code point)/;

/** `refused` for a refusal that a user can act on. Any other error is thrown. */
export async function outcomeOf(work: () => unknown): Promise<'done' | 'refused'> {
  try {
    await work();
    return 'done';
  } catch (error) {
    if (!isOctavoError(error) || error.code === 'internal') throw error;
    for (let cause: unknown = error; cause instanceof Error; cause = cause.cause) {
      if (slip.test(cause.message)) throw cause;
    }
    return 'refused';
  }
}

/** Nothing but refusals may be thrown, and some inputs must get through, or the deeper code went untried. */
export async function fuzz<T>(input: fc.Arbitrary<T>, count: number, work: (value: T) => unknown): Promise<number> {
  let done = 0;
  const property = fc.asyncProperty(input, async (value) => {
    if ((await outcomeOf(() => work(value))) === 'done') done++;
  });
  await fc.assert(property, runs(count));
  return done;
}
