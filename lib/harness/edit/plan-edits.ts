import { z } from 'zod';
import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import { anyPhrase } from '@/lib/core/text';
import { editorFor } from '@/lib/documents/edit/editor-for';
import type { Model } from '@/lib/models/model';
import type { Brief, EditInput } from '../brief';
import { fitToPrompt, type Material, materialFor } from '../prose/material';
import type { OutlineContext } from '../recipe';
import { inQuotes } from '../request/read-file-work';
import { askEdits, type EditQuestion, type EditReply } from './ask-edits';
import { readEdits } from './read-edits';
import { unchain } from './unchain';

export const editPlanSchema = z.object({
  edits: z.array(z.unknown()),
  byModel: z.boolean(),
  /** The part of the request that no edit can do. */
  cannot: z.string().nullable(),
});
export type EditPlan = z.infer<typeof editPlanSchema>;

export type EditBrief = Material & Pick<Brief, 'request' | 'hasModel'>;

/** Why the edits cannot be made, or null when they can. */
async function refusalOf(
  { file, options }: EditInput,
  edits: readonly unknown[],
  { language }: EditBrief,
): Promise<OctavoError | null> {
  try {
    await (await editorFor(file)).apply(file, unchain(edits).edits, { ...options, language });
    return null;
  } catch (error) {
    if (isOctavoError(error)) return error;
    throw error;
  }
}

const renameSchema = z.object({ op: z.literal('rename_sheet') });

/** It is edited as a workbook, but the sheet of that is Octavo's own. */
function refuseCsvRename({ name }: EditInput, edits: readonly unknown[], { language }: EditBrief): void {
  if (!/^[ct]sv$/.test(extensionOf(name)) || !edits.some((edit) => renameSchema.safeParse(edit).success)) return;
  const message = {
    en: `${name} is plain text, and has no sheet to rename. Convert it to .xlsx first.`,
    zh: `${name} 是纯文本文件，没有可以改名的工作表。请先转换为 .xlsx。`,
  };
  throw new OctavoError('invalid_input', message[language]);
}

const mostAsks = 3;

/** A reply that cannot be read is asked for again. Edits that cannot be made are answered once, with the reason. */
async function askUntilUsable(
  model: Model,
  input: EditInput,
  brief: EditBrief,
  signal: AbortSignal,
): Promise<EditReply> {
  const question: EditQuestion = {
    request: brief.request,
    isSheet: extensionOf(input.file.filename) === 'xlsx',
    outline: fitToPrompt(input.outline, brief.request, brief),
    material: materialFor(brief, '', brief.request),
  };
  let refused: EditQuestion['refused'];
  let wasAnswered = false;
  for (let asks = 1; ; asks++) {
    try {
      const reply = await askEdits(model, { ...question, refused }, signal);
      const refusal: OctavoError | null | false =
        !wasAnswered && asks < mostAsks && reply.edits.length > 0 && (await refusalOf(input, reply.edits, brief));
      if (!refusal) return reply;
      [refused, wasAnswered] = [{ reply, reason: refusal.message }, true];
    } catch (error) {
      if (asks === mostAsks || !isOctavoError(error) || error.code !== 'bad_reply') throw error;
      if (!wasAnswered) refused = { reply: 'unreadable', reason: error.message };
    }
  }
}

/** The edits as they were given, else as plain rules read them, else as the model does. */
export async function planEdits(
  input: EditInput,
  brief: EditBrief,
  context: Pick<OutlineContext<EditPlan>, 'ask' | 'requireModel'>,
): Promise<EditPlan> {
  // A file's name means nothing, unless it is quoted as text to find.
  const name = new RegExp(`(${inQuotes.source})|${anyPhrase([input.name]).source}`, 'g');
  const wording = brief.request.replace(name, (_, quote?: string) => quote ?? ' ').trim();
  const plain = input.given ?? readEdits(wording, extensionOf(input.file.filename) === 'xlsx');
  refuseCsvRename(input, plain ?? [], brief);
  // A rule may have taken a description for a column's name, which a model can put right.
  const holds = plain && (input.given || !brief.hasModel || !(await refusalOf(input, plain, brief)));
  if (holds) return { edits: [...plain], byModel: false, cannot: null };

  context.requireModel();
  const otherwise = { en: 'The file was not changed.', zh: '文件未作修改。' };
  const reply = await context.ask((model, signal) => askUntilUsable(model, input, brief, signal), otherwise);
  if (!reply) {
    throw new OctavoError(
      'bad_reply',
      `The model gave no usable edits, so ${input.file.filename} was not changed. Put the request more plainly, or use a stronger model.`,
    );
  }
  if (reply.edits.length === 0)
    throw new OctavoError('unsupported', `${input.file.filename} was not changed. ${reply.cannot}`);
  refuseCsvRename(input, reply.edits, brief);
  return { edits: reply.edits, byModel: true, cannot: reply.cannot || null };
}
