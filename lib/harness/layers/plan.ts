import { z } from 'zod';
import type { Pattern } from '@/lib/core/experience';
import type { Phrase } from '@/lib/core/language';
import type { Model } from '@/lib/models/model';
import type { Lesson } from '@/lib/store/experience';
import { askOrGoOn } from '../ask-or-go-on';
import type { Brief } from '../brief';
import { applyMapping } from '../experience/apply-mapping';
import { applyNotes } from '../experience/apply-notes';
import { columnsOf, compareColumns } from '../experience/compare-columns';
import { mappingLessons, outlineLesson } from '../experience/lessons';
import { fingerprintOf, keywordsFor, type Memory, memorySchema, recall } from '../experience/recall';
import { usedNotice } from '../experience/tell-used';
import { type Graph, listSteps, withChecks } from '../graph';
import type { OutlineContext, Recipe } from '../recipe';
import { recipes } from '../recipes/recipes';
import type { Run } from '../run';

export interface Plan {
  /** With what experience added to it. */
  brief: Brief;
  graph: Graph;
  /** What to remember if the task passes. */
  lessons: Lesson[];
  /** What is remembered already. */
  known: Memory;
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

const mostUsed = 3;

/** The outline of the very same task if there is one, else those of similar ones, as far as there is room. */
function recallOutlines(
  memory: Memory,
  brief: Brief,
  recipe: Recipe,
  room: number,
): { used: Memory; outlines: unknown[]; isSame: boolean } {
  const fitting = memory.filter(
    ({ kind, content }) => kind === 'outline' && recipe.outlineSchema.safeParse(content.outline).success,
  );
  const same = fitting.find(({ content }) => content.fingerprint === fingerprintOf(brief));
  const used = (same ? [same] : recipe.learnsFromSimilar ? fitting : []).slice(0, room);
  return {
    used,
    outlines: used.map(({ content }) => recipe.outlineSchema.parse(content.outline)),
    isSame: same !== undefined && room > 0,
  };
}

async function repeatedPattern({ store, task }: Run): Promise<Pattern | null> {
  const { repeat_of } = task.request;
  return repeat_of ? (await store.tasks.get(task.namespace, repeat_of)).progress.pattern : null;
}

/** Layer 3: the recipe compiles the task graph, from a new outline, a remembered one, or that of the task that is repeated. */
export function plan(run: Run, understood: Brief): Promise<Plan> {
  return run.layer('plan', async () => {
    const recipe = recipes[understood.intent];
    // Stored, so that a resumed task plans as it first did, whatever has been learned since.
    const known = await run.step({ key: 'recall', input: understood.request, output: memorySchema }, () =>
      recall(run, understood),
    );
    const mapped = applyMapping(understood, known);
    const { brief, used: notes } = applyNotes(mapped.brief, known, mostUsed - mapped.used.length);
    const earlier = await repeatedPattern(run);
    const remembered = recallOutlines(
      earlier ? [] : known,
      brief,
      recipe,
      mostUsed - mapped.used.length - notes.length,
    );
    const used = [...mapped.used, ...notes, ...remembered.used];
    run.progress.feedback.used = used.map(({ id }) => id);
    for (const entry of used) run.notify(usedNotice(entry, brief.language));

    const repeated = earlier && recipe.outlineSchema.parse(earlier.outline);
    const refitted = earlier && (recipe.refit?.(repeated, brief) ?? { outline: repeated, checks: [] });
    const kept = refitted ?? (remembered.isSame ? { outline: remembered.outlines[0] } : null);
    const { outline, isWhole } = kept
      ? { ...kept, isWhole: false }
      : await newOutline(run, brief, recipe, remembered.outlines);
    const columns = await columnsOf(brief);
    run.progress.pattern = { keywords: keywordsFor(brief), outline, columns };

    const compiled = recipe.compile(brief, outline);
    const changes = earlier && compareColumns(earlier.columns, columns, brief.language);
    const graph = changes ? withChecks(compiled, [changes.check, ...(refitted?.checks ?? [])]) : compiled;
    run.progress.plan = listSteps(graph, run.task.progress.plan);
    for (const notice of [...(graph.notices ?? []), ...(changes?.notices ?? [])]) run.notify(notice);

    const titles = run.progress.plan.map(({ title }) => title);
    const lessons = [
      ...(isWhole && recipe.isReusable(outline, brief) ? [outlineLesson(brief, outline, titles)] : []),
      ...mappingLessons(brief, run.task.request.map, outline),
    ];
    const source = earlier ? 'repeated' : kept ? 'remembered' : 'new';
    return {
      result: { brief, graph, lessons, known },
      detail: `${titles.length} steps from a ${source} outline: ${titles.join('; ')}`,
    };
  });
}
