import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import { lossNotices } from '@/lib/quality/checks/losses';
import type { AgentTool, MadeFile } from '@/lib/tools/agent/agent-tool';
import { defineAgentTool } from '@/lib/tools/agent/define-agent-tool';
import { findFile } from '@/lib/tools/agent/find-file';
import { applyEdits } from '@/lib/tools/builtin/edit-file';
import type { Brief } from '../brief';
import { excerptNotices } from '../edit/excerpt-notices';
import { type EditBrief, planEdits } from '../edit/plan-edits';
import { unchain } from '../edit/unchain';
import { openForEdit } from '../inputs/read-originals';
import type { Run } from '../run';

const input = z.object({
  file: z.string(),
  change: z.string().describe('Exactly what to change and where, in words, with every new text and value'),
});

/**
 * The exact edits are far from a flat schema, so the model says the change in words, and it is worked out as an
 * edit task's would be: by plain rules, else by a call that sees the file's outline.
 */
export function editTool(
  run: Pick<Run, 'requireModel' | 'step'>,
  briefOf: () => EditBrief & Pick<Brief, 'files' | 'sheetOptions'>,
): AgentTool {
  return defineAgentTool({
    name: 'edit_file',
    description:
      'Changes a .docx, .pptx or sheet file in place, and keeps the rest as it is: text, sections, slides, formatting, cells, rows, formula columns, totals, sorting.',
    isReadOnly: false,
    input,
    async run({ file: name, change }, context) {
      const found = findFile(context, name);
      if (![...templateExtensions, ...sheetExtensions].includes(extensionOf(found.filename))) {
        throw new OctavoError(
          'unsupported',
          `${found.filename} cannot be edited in place. Write it again in full, under the same name.`,
        );
      }
      const brief = briefOf();
      const { language } = brief;
      const isAttached = brief.files.some(({ filename }) => filename === found.filename);
      const target = await openForEdit({ ...found, fileId: '' }, isAttached ? brief.sheetOptions : {});
      const whole = { filename: 'The user’s whole request, of which this edit is one part', text: brief.request };
      const plan = await planEdits(
        { ...target, given: null },
        { ...brief, request: change, texts: [whole] },
        {
          requireModel: run.requireModel,
          ask(call) {
            const step = {
              key: 'edits',
              input: [change, target.outline],
              output: z.custom<Awaited<ReturnType<typeof call>>>((value) => value !== undefined),
              usesModel: true,
            };
            return run.step(step, (signal) => call(run.requireModel(), signal));
          },
        },
      );
      const { edits, retell } = unchain(plan.edits);
      const applied = await applyEdits({ file: target.file, edits, options: { ...target.options, language } });
      const undone = plan.cannot ? [{ code: 'lost_edit', message: plan.cannot }] : [];
      const result = {
        ...applied,
        changes: [...retell(applied.changes)],
        notices: [
          ...applied.notices,
          ...undone,
          ...excerptNotices(target, plan, brief),
          ...lossNotices(target.losses, language),
        ],
      };
      const files = result.files.map(
        (file): MadeFile => ({ kind: 'edited', file, edits: plan.edits, result, outline: target.outline }),
      );
      const told = [...result.changes, ...result.notices.map(({ message }) => message), ...result.faults];
      return { text: `Saved ${files.map(({ file }) => file.filename).join(', ')}. ${told.join(' ')}`, files };
    },
  });
}
