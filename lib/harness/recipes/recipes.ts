import type { Intent } from '@/lib/core/task';
import type { Recipe } from '../recipe';
import { reportRecipe } from './report';
import { writeRecipe } from './write';

/** The first that applies takes the task. */
export const recipes: Record<Intent, Recipe> = { report: reportRecipe, write: writeRecipe };
