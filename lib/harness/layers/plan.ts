import { z } from 'zod';
import type { Phrase } from '@/lib/core/language';
import type { Model } from '@/lib/models/model';
import type { Lesson } from '@/lib/store/experience';
import { askOrGoOn } from '../ask-or-go-on';
import type { Brief } from '../brief';
import { type Graph, listSteps } from '../graph';
import { memorySchema, outlineLesson, recallOutlines } from '../recall';
import type { OutlineContext, Recipe } from '../recipe';
import { recipes } from '../recipes/recipes';
import type { Run } from '../run';

export interface Plan {
  graph: Graph;
  /** What to remember if the task passes. */
  lesson: Lesson | null;
}

async function newOutline(
  run: Run,
  brief: Brief,
  recipe: Recipe,
  similar: unknown[],
): Promise<{ outline: unknown; isWhole: boolean }> {
  const { model } = run;
  let isWhole = true;
  const notify: OutlineContext<unknown>['notify'] = (code, message) => {
    isWhole = false;
    run.notify({ code, message: message[brief.language] });
  };

  async function ask<T>(call: (model: Model, signal: AbortSignal) => Promise<T>, otherwise: Phrase): Promise<T | null> {
    if (!model) return null;
    // The reply was validated when it came, and is stored as it was.
    const output = z.custom<T>((value) => value !== undefined);
    // A retry may bring another sheet.
    const input = [brief.request, brief.batch?.table.columns, brief.edit?.file.fileId, brief.intent];
    const step = run.step({ key: 'plan', input, output, usesModel: true }, (signal) => call(model, signal));
    const outcome = await askOrGoOn(step, recipe.needsModel);
    if ('reply' in outcome) return outcome.reply;
    notify('no_plan', {
      en: `The model gave no plan. ${otherwise.en} ${outcome.reason}`,
      zh: `模型未能给出提纲，${otherwise.zh}${outcome.reason}`,
    });
    return null;
  }

  const outline = await recipe.outline(brief, { similar, ask, notify, requireModel: run.requireModel });
  return { outline, isWhole };
}

/** Layer 3: the recipe compiles the task graph, from a remembered outline or a new one. */
export function plan(run: Run, brief: Brief): Promise<Plan> {
  return run.layer('plan', async () => {
    const recipe = recipes[brief.intent];
    // Stored, so that a resumed task plans as it first did, whatever has been learned since.
    const recalled = await run.step({ key: 'recall', input: brief.request, output: memorySchema }, () =>
      recallOutlines(run, brief),
    );
    const memory = recalled.flatMap((entry) => {
      const outline = recipe.outlineSchema.safeParse(entry.outline);
      return outline.success && (entry.isSame || recipe.learnsFromSimilar) ? { ...entry, outline: outline.data } : [];
    });
    run.progress.feedback.used = memory.map(({ id }) => id);

    const same = memory.find(({ isSame }) => isSame);
    const similar = memory.map((entry) => entry.outline);
    const { outline, isWhole } = same
      ? { outline: same.outline, isWhole: true }
      : await newOutline(run, brief, recipe, similar);
    const graph = recipe.compile(brief, outline);
    run.progress.plan = listSteps(graph, run.task.progress.plan);
    for (const notice of graph.notices ?? []) run.notify(notice);

    const lesson = !same && isWhole && recipe.isReusable(outline, brief) ? outlineLesson(brief, outline) : null;
    const detail = `${run.progress.plan.length} steps from a ${same ? 'remembered' : 'new'} outline: ${run.progress.plan.map(({ title }) => title).join('; ')}`;
    return { result: { graph, lesson }, detail };
  });
}
