import type { z } from 'zod';
import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import type { PlanStep } from '@/lib/core/task';
import type { Question } from '@/lib/quality/judge';
import type { Passage } from '@/lib/quality/passages';
import type { Provenance } from '@/lib/quality/review-file';
import type { Fact } from '@/lib/tables/fact';
import type { Revision } from '@/lib/tools/builtin/write-text';

/** Finished steps' outputs, by step id. */
export type Results = ReadonlyMap<string, unknown>;

/** Undefined for a step that did not finish. */
export function resultOf<T>(results: Results, id: string, schema: z.ZodType<T>): T | undefined {
  return results.has(id) ? schema.parse(results.get(id)) : undefined;
}

export type CodeFix = 'placeholders' | 'repeats';

/** What repair has changed so far. It reaches a step only through that step's input. */
export interface Repairs {
  fixes: readonly CodeFix[];
  revisions: Readonly<Record<string, Revision>>;
}

export interface Step {
  id: string;
  title: string;
  /** What it needs a tool for. */
  action: string;
  format?: string;
  needs: string[];
  input(results: Results, repairs: Repairs): unknown;
  /** By default a failure ends the task. With `flag` the file is made and fails review; with `omit` it goes without. */
  onFailure?: 'flag' | 'omit';
  /** For a step that writes prose: the heading that it stands under, or null when it writes the whole document. */
  section?: string | null;
}

/** What review needs to know about one round, besides the files. */
export interface Evidence extends Provenance {
  facts: Fact[];
  labels: string[];
  /** The sources and findings that the writer was given. */
  material: string;
  questions: Question[];
  /** What the judge reads, when that is not the file. */
  judged?: Passage[];
  /** The recipe's own checks. */
  checks: Check[];
  notices: Notice[];
}

/** The evidence of work in which no model wrote anything. */
export function byCodeAlone(checks: Check[], notices: Notice[]): Evidence {
  return { facts: [], labels: [], material: '', cutOff: [], computed: '', questions: [], checks, notices };
}

export interface Graph {
  /** Each step comes after those that it needs. */
  steps: Step[];
  /** What the user should know even if the task then fails. */
  notices?: Notice[];
  evidence(results: Results, repairs: Repairs): Evidence;
}

/** The steps as a task shows them, before any is bound or run. */
export function listSteps({ steps }: Graph): PlanStep[] {
  return steps.map(({ id, title, needs }) => ({
    id,
    title,
    needs,
    tool: '',
    reason: '',
    status: 'pending',
    attempts: 0,
    ms: 0,
    input_tokens: 0,
    output_tokens: 0,
  }));
}
