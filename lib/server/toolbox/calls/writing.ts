import type { Content } from '@/lib/core/content';
import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { TaskRequestInput } from '@/lib/core/task';
import type { ToolResult } from '@/lib/core/tool-result';
import { explainMissingModel, resolveModel } from '@/lib/models/resolve-model';
import type { Call } from '../call';
import { attachAll } from '../find-file';
import { perform } from '../perform';
import { bareTitles, openWith, readRows, readShape, readSlides } from '../read-content';
import { readLook } from '../read-look';
import type { Arguments } from '../specs';
import { workResult } from '../task-result';
import { type Kind, type Order, styleLine, wordPlan, wordRequest } from '../word-request';

const run = async (call: Call, request: TaskRequestInput): Promise<ToolResult> =>
  workResult(call, await perform(call, request));

/** Typesets the caller's content. Without any, Octavo's model writes. */
async function make(
  call: Call,
  kind: Kind,
  format: OutputFormat,
  order: Order & { content?: Content; template?: string; topics?: string[] },
): Promise<ToolResult> {
  const { title, content } = order;
  const look = await readLook(call, order);
  if (content !== undefined) return run(call, { ...look, format, message: title, content });
  const { models } = call.app.config;
  if (!resolveModel(models)) {
    const argument = kind === 'deck' || kind === 'outline' ? 'slides' : 'content';
    const remedy = `Write the text yourself and pass it as ${argument}, which needs no model.`;
    throw new OctavoError('model_required', `${remedy} ${explainMissingModel(models)}`);
  }
  return run(call, {
    ...look,
    format,
    title,
    message: wordRequest(kind, order),
    required_topics: order.topics,
    intent: 'write',
  });
}

export const writingCalls = {
  create_word: (call: Call, order: Arguments<'create_word'>) => make(call, 'document', 'docx', order),

  create_pdf: (call: Call, order: Arguments<'create_pdf'>) => make(call, 'document', 'pdf', order),

  async create_document(call: Call, { content_spec, format = 'md', ...order }: Arguments<'create_document'>) {
    const message = 'Not used: content_spec, since content is the whole text.';
    if (content_spec && order.content) call.notices.push({ code: 'ignored', message });
    return make(call, 'document', format, { ...order, about: content_spec });
  },

  create_presentation_bin: async (call: Call, { slides, ...order }: Arguments<'create_presentation_bin'>) =>
    make(call, 'deck', 'pptx', { ...order, ...readSlides(slides) }),

  async create_presentation(call: Call, { slides, purpose, ...order }: Arguments<'create_presentation'>) {
    const { count, content } = readSlides(slides);
    const titles = resolveModel(call.app.config.models) ? bareTitles(content) : undefined;
    if (titles || !content) return make(call, 'outline', 'md', { ...order, about: purpose, count, topics: titles });
    return make(call, 'outline', 'md', { ...order, content: purpose ? openWith(purpose, content) : content });
  },

  async create_spreadsheet(call: Call, { rows, content, ...order }: Arguments<'create_spreadsheet'>) {
    if (rows !== undefined && content !== undefined)
      throw new OctavoError('invalid_input', 'Give rows or content, not both.');
    const given = rows === undefined ? content : { sheets: [{ rows: readRows(rows) }] };
    return make(call, 'table', 'xlsx', { ...order, content: given });
  },

  create_task_plan: (call: Call, plan: Arguments<'create_task_plan'>) =>
    run(call, { message: wordPlan(plan), intent: 'schedule', format: 'md' }),

  async create_image(call: Call, { prompt, style, size = 'square' }: Arguments<'create_image'>) {
    const shape = readShape(size);
    const message = `The size ${size} was taken as ${shape}. The provider decides the exact pixels.`;
    if (/\d/.test(size)) call.notices.push({ code: 'size', message });
    return run(call, { message: [prompt, styleLine(style, prompt) ?? []].flat().join('\n'), intent: 'picture', shape });
  },

  generate_document: async (call: Call, { request, output_format, files, ...look }: Arguments<'generate_document'>) =>
    run(call, {
      ...(await readLook(call, look)),
      message: request,
      format: output_format,
      files: await attachAll(call, files),
    }),
};
