import { z } from 'zod';
import type { Recipe } from '../recipe';

/** For a recipe whose inputs settle its steps: there is nothing to ask a model, or to remember. */
export const withoutOutline = {
  needsModel: false,
  learnsFromSimilar: false,
  outlineSchema: z.null(),
  isReusable: () => false,
  outline: async () => null,
} satisfies Partial<Recipe<null>>;
