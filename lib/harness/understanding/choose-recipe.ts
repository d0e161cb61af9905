import { mayChooseAgent } from '../agent/may-choose-agent';
import type { Inputs } from '../brief';
import type { Recipe } from '../recipe';
import { recipes } from '../recipes/recipes';
import type { Proposal } from '../request/ask-requirements';
import { asksForReport, asksForWriting } from '../request/genres';
import { isSpecific } from '../request/is-specific';
import { formatsNamedIn, readFormats } from '../request/read-formats';
import type { Run } from '../run';

/** The recipe by the field, else by plain rules. */
export function recipeByRule({ task }: Run, inputs: Inputs): Recipe {
  const { intent } = task.request;
  if (intent) return recipes[intent];
  return Object.values(recipes).find((candidate) => candidate.applies(inputs.wording, inputs)) ?? recipes.write;
}

/** A report is what the rules fall back on for a sheet, so the model is asked when the request says something else. */
export function isWorthAsking({ task, model }: Run, recipe: Recipe, { wording, sheet }: Inputs): boolean {
  if (recipe.needsModel) return true;
  if (!model || !sheet || recipe !== recipes.report || task.request.intent) return false;
  return isSpecific(wording, sheet) || formatsNamedIn(wording).length > readFormats(wording).length;
}

export function namesFile({ task }: Run, { wording }: Inputs): boolean {
  return task.request.format !== undefined || readFormats(wording).length > 0 || asksForWriting(wording);
}

/** A weak model says anything, so it hands a task to the agent only where the agent has something to work with. */
export function isOpenByModel(run: Run, inputs: Inputs, { work }: Proposal, hasServerTools: boolean): boolean {
  if (run.task.request.intent || inputs.schedule) return false;
  if (inputs.sheet && asksForReport(inputs.wording) && !hasServerTools && !mayChooseAgent(run)) return false;
  if (work === 'answer') return !namesFile(run, inputs);
  if (work === 'action') return hasServerTools;
  return (
    work === 'steps' &&
    (hasServerTools || inputs.files.length > 0 || /\d/.test(inputs.wording) || !asksForWriting(inputs.wording))
  );
}
