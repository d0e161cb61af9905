import { OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import { checkLosses, lossNotices } from '@/lib/quality/checks/losses';
import type { Question } from '@/lib/quality/judge';
import type { Passage } from '@/lib/quality/passages';
import { convertFileTool } from '@/lib/tools/builtin/convert-file';
import { editFileTool } from '@/lib/tools/builtin/edit-file';
import type { Brief, EditInput } from '../brief';
import { copySteps } from '../edit/copy-steps';
import { checkEdits, newTexts } from '../edit/edit-checks';
import { excerptNotices } from '../edit/excerpt-notices';
import { type EditPlan, editPlanSchema, planEdits } from '../edit/plan-edits';
import { totalsIn } from '../edit/totals-in';
import { unchain } from '../edit/unchain';
import { byCodeAlone, resultOf } from '../graph';
import { fitToPrompt } from '../prose/material';
import type { Recipe } from '../recipe';
import { nameFor } from '../render-steps';

function inputOf({ edit }: Brief): EditInput {
  if (edit) return edit;
  throw new OctavoError('invalid_input', 'An edit needs a file. Attach a .docx, .pptx or .xlsx file.');
}

/** Code can see that an edit was made, but not that it is the one that was meant. */
const carriesOutRequest: Question = {
  id: 'fulfils_request',
  dimension: 'relevance',
  required: true,
  ask: 'The material is a file as it was, and the document lists every change made to it, then any new text. Do the changes do all that the request asks, in the right places, and nothing else? Code sees to any change of file format.',
  claim: { en: 'the changes are those that were asked for', zh: '所作修改符合请求' },
};

/** The user's own file, changed in place and stored as its next version. */
export const editRecipe: Recipe<EditPlan> = {
  name: 'edit',
  applies: (_, { edit }) => edit !== null,
  needsModel: false,
  learnsFromSimilar: false,
  outlineSchema: editPlanSchema,
  isReusable: () => false,
  outline: (brief, context) => planEdits(inputOf(brief), brief, context),

  compile(brief, plan) {
    const { language } = brief;
    const input = inputOf(brief);
    const { file, options } = input;
    const { edits, retell } = input.given
      ? { edits: plan.edits, retell: (changes: readonly string[]) => changes }
      : unchain(plan.edits);
    const step = {
      id: 'edit',
      title: { en: `Edit ${file.filename}`, zh: `修改 ${file.filename}` }[language],
      action: editFileTool.action,
      needs: [],
      input: () => ({
        file,
        edits,
        options: { ...options, language },
        filename: nameFor(brief, extensionOf(file.filename)),
      }),
    };
    const copies = copySteps(step.id, brief);
    return {
      steps: [step, ...copies],
      async evidence(results) {
        const result = editFileTool.output.parse(results.get(step.id));
        const changes = retell(result.changes);
        const converted = copies
          .slice(1)
          .flatMap(({ id }) => resultOf(results, id, convertFileTool.output)?.losses ?? []);
        const losses = [...input.losses, ...converted];
        const totals = plan.byModel ? await totalsIn(result) : [];
        const sources = [input.outline, ...brief.texts.map(({ text }) => text), ...totals];
        const evidence = byCodeAlone(
          [
            ...checkEdits(result, plan, { ...brief, facts: [], labels: [], sources }),
            ...(losses.length > 0 ? [checkLosses(losses, language)] : []),
          ],
          [
            ...changes.map((message) => ({ code: 'changed', message })),
            ...result.notices,
            ...excerptNotices(input, plan, brief),
            ...lossNotices(losses, language),
          ],
        );
        if (!plan.byModel) return evidence;
        const judged = [...changes, ...newTexts(plan.edits)].map(
          (text): Passage => ({ type: 'item', text, section: null }),
        );
        return {
          ...evidence,
          material: fitToPrompt(input.outline, brief.request, brief),
          questions: [carriesOutRequest],
          judged,
        };
      },
    };
  },
};
