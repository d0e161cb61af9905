import type { z } from 'zod';
import type { Phrase } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { Intent } from '@/lib/core/task';
import type { Model } from '@/lib/models/model';
import type { Brief, Inputs } from './brief';
import type { Graph } from './graph';

export interface OutlineContext<Outline> {
  /** Outlines of similar tasks that passed. */
  similar: Outline[];
  /**
   * Makes the one planning call. It gives null, and tells the user `otherwise`, when the model has no usable reply.
   * Without a model it gives null at once.
   */
  ask<T>(call: (model: Model, signal: AbortSignal) => Promise<T>, otherwise: Phrase): Promise<T | null>;
  /** Throws when no model is set, for a recipe that needs one only sometimes. */
  requireModel(): Model;
  notify(code: string, message: Phrase): void;
}

/** One kind of task. A new domain is a new recipe, listed in `recipes/recipes.ts`. */
export interface Recipe<Outline = unknown> {
  name: Intent;
  applies(wording: string, inputs: Inputs): boolean;
  needsModel: boolean;
  /** Whether `outline` reads `similar`, beyond reusing the outline of the very same task. */
  learnsFromSimilar: boolean;
  outlineSchema: z.ZodType<Outline>;
  outline(brief: Brief, context: OutlineContext<Outline>): Promise<Outline>;
  /** False when the outline may hold something from the user's files, which experience never stores. */
  isReusable(outline: Outline, brief: Brief): boolean;
  /** For a repeat: an earlier outline less what the new sheet cannot bear, with checks that say what that was. */
  refit?(outline: Outline, brief: Brief): { outline: Outline; checks: Check[] };
  /** Pure: the same brief and outline give the same graph. */
  compile(brief: Brief, outline: Outline): Graph;
}
