import type { Intent } from '@/lib/core/task';
import type { Recipe } from '../recipe';
import { convertRecipe } from './convert';
import { editRecipe } from './edit';
import { fillRecipe } from './fill';
import { reportRecipe } from './report';
import { writeRecipe } from './write';

/** The first that applies takes the task. */
export const recipes: Record<Intent, Recipe> = {
  fill: fillRecipe,
  convert: convertRecipe,
  edit: editRecipe,
  report: reportRecipe,
  write: writeRecipe,
};
