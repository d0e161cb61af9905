import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { parseInput } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { NamedFile } from '@/lib/documents/read/reader';

const caseSchema = z.object({
  kind: z.enum(['policy', 'report', 'contract', 'letter', 'deck', 'table']),
  request: z.string(),
  topics: z.array(z.string()).nullish(),
  sheet: z.string().nullish(),
  text: z.string(),
  faults: z.array(z.object({ kind: z.string(), find: z.string(), with: z.string().nullish() })).nullish(),
});

/** A good document, with what it was written from. */
export interface Case {
  name: string;
  /** The folder that it came from. */
  set: string;
  kind: z.infer<typeof caseSchema>['kind'];
  language: Language;
  request: string;
  topics: string[];
  sources: NamedFile[];
  text: string;
  /** The whole text again, with one fault in it. */
  faults: { kind: string; text: string }[];
}

function readCase(folder: string, file: string): Case {
  const { kind, request, topics, sheet, text, faults } = parseInput(
    caseSchema,
    parse(readFileSync(join(folder, file), 'utf8')),
    file,
  );
  const set = basename(folder);
  return {
    name: `${set}/${basename(file, '.yaml')}`,
    set,
    kind,
    language: set.startsWith('zh') ? 'zh' : 'en',
    request,
    topics: topics ?? [],
    sources: sheet ? [{ filename: sheet, bytes: readFileSync(join(folder, sheet)) }] : [],
    text,
    faults: (faults ?? []).map((fault) => {
      if (text.split(fault.find).length !== 2) throw new Error(`${file}: "${fault.find}" does not stand exactly once.`);
      return { kind: fault.kind, text: text.replace(fault.find, () => fault.with ?? '') };
    }),
  };
}

export function readCases(root: string): Case[] {
  return readdirSync(root).flatMap((set) =>
    readdirSync(join(root, set)).flatMap((file) => (file.endsWith('.yaml') ? readCase(join(root, set), file) : [])),
  );
}
