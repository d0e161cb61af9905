import { z } from 'zod';
import { noticeSchema } from '@/lib/core/notice';
import { checkSchema } from '@/lib/core/quality';
import { defineTool } from '../tool';
import { draftFieldSchema } from './batch';

export const draftTemplateTool = defineTool({
  name: 'draft_template',
  action: 'draft_template',
  purpose: 'has the model draft one template from the request and the column names, and reviews it',
  usesModel: true,
  stored: true,
  isLong: true,
  input: z.object({ request: z.string(), fields: z.array(draftFieldSchema), mustHold: z.array(z.string()) }),
  // A corrected sheet must not bring another wording.
  storedUnder: ({ request }) => request,
  // A .docx holds the time of its making, so the very bytes are kept: else a resumed batch would make every row again.
  output: z.object({ base64: z.string(), checks: z.array(checkSchema), notices: z.array(noticeSchema) }),
  async run(input, { batch, signal }) {
    const { fileId, checks, notices } = await batch.write(
      { ...input, key: 'draft', format: 'docx', material: '' },
      signal,
    );
    return { base64: Buffer.from(await batch.readFile(fileId)).toString('base64'), checks, notices };
  },
});
