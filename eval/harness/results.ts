import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

const resultSchema = z.object({
  set: z.string(),
  arm: z.string(),
  /** Of the damage. Null for none. */
  seed: z.string().nullable(),
  id: z.string(),
  kind: z.string(),
  faults: z.array(z.string()),
  claim: z.string(),
  seconds: z.number(),
  calls: z.number(),
  tokens: z.number(),
  characters: z.number(),
  damages: z.array(z.string()),
});
export type Result = z.infer<typeof resultSchema>;

export const nameOf = ({ id, arm, seed }: Pick<Result, 'id' | 'arm' | 'seed'>): string =>
  [id, arm, seed ?? []].flat().join('.');

const fileIn = (folder: string): string => join(folder, 'results.jsonl');

/** The latest of each trial. A line that a kill cut short is left out, so its trial runs again. */
export function readResults(folder: string): Result[] {
  const lines = existsSync(fileIn(folder)) ? readFileSync(fileIn(folder), 'utf8').split('\n') : [];
  const results = lines.filter((line) => line.endsWith(']}')).map((line) => resultSchema.parse(JSON.parse(line)));
  return [...new Map(results.map((result) => [nameOf(result), result])).values()];
}

export function saveResult(folder: string, result: Result): void {
  mkdirSync(folder, { recursive: true });
  appendFileSync(fileIn(folder), `\n${JSON.stringify(resultSchema.parse(result))}`);
}
