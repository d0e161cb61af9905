import type { Intent } from '@/lib/core/task';
import type { Recipe } from '../recipe';
import { convertRecipe } from './convert';
import { editRecipe } from './edit';
import { fillRecipe } from './fill';
import { openRecipe } from './open';
import { pictureRecipe } from './picture';
import { reportRecipe } from './report';
import { scheduleRecipe } from './schedule';
import { typesetRecipe } from './typeset';
import { writeRecipe } from './write';

/** The first that applies takes the task. */
export const recipes: Record<Intent, Recipe> = {
  typeset: typesetRecipe,
  picture: pictureRecipe,
  open: openRecipe,
  schedule: scheduleRecipe,
  fill: fillRecipe,
  convert: convertRecipe,
  edit: editRecipe,
  report: reportRecipe,
  write: writeRecipe,
};
