import type { z } from 'zod';
import type { Notice } from '@/lib/core/notice';
import type { Check, FigureLink } from '@/lib/core/quality';
import type { PlanStep } from '@/lib/core/task';
import type { Question } from '@/lib/quality/judge';
import type { Passage } from '@/lib/quality/passages';
import type { Provenance } from '@/lib/quality/review-file';
import type { Fact } from '@/lib/tables/fact';
import type { Revision } from '@/lib/tools/builtin/write-text';
import type { AgentWork, Assignment } from './agent/assignment';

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
  /** What the agent was told after each review. */
  remarks: readonly string[];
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
  /** What the outline gave that section to say. */
  points?: string;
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
  /** Terms to confirm, from a recipe that reviews its own files. */
  terms?: string[];
  /** What its figures rest on, from such a recipe. */
  links?: FigureLink[];
  /** The reply to a question. */
  answer?: string | null;
  /** The ids of the usual checks that have nothing to decide here, and so are not counted. */
  moot?: string[];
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
  /** Set when the model chooses the calls, and then there are no fixed steps. */
  agent?: Omit<Assignment, 'tools'>;
  /** What the user should know even if the task then fails. */
  notices?: Notice[];
  evidence(results: Results, repairs: Repairs, work: AgentWork | null): Evidence | Promise<Evidence>;
}

/** The same graph, whose review has these checks too. */
export function withChecks(graph: Graph, checks: readonly Check[]): Graph {
  return {
    ...graph,
    async evidence(...round) {
      const evidence = await graph.evidence(...round);
      return { ...evidence, checks: [...evidence.checks, ...checks] };
    },
  };
}

/** A step before it is run. One that an earlier run of the task took keeps what it cost then. */
export function pendingStep(
  step: Pick<PlanStep, 'id' | 'title' | 'needs'> & Partial<PlanStep>,
  earlier: readonly PlanStep[],
): PlanStep {
  const { id, title, needs, tool = '', reason = '' } = step;
  const { ms = 0, input_tokens = 0, output_tokens = 0 } = earlier.find((each) => each.id === id) ?? {};
  return { id, title, needs, tool, reason, status: 'pending', attempts: 0, ms, input_tokens, output_tokens };
}

/** The steps as a task shows them. */
export function listSteps({ steps, agent }: Graph, earlier: readonly PlanStep[]): PlanStep[] {
  return [...steps, ...(agent?.planned ?? [])].map((step) => pendingStep(step, earlier));
}
