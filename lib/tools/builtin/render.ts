import { z } from 'zod';
import { safeStem } from '@/lib/core/filename';
import { type OutputFormat, outputFormatSchema } from '@/lib/core/formats';
import { noticeSchema } from '@/lib/core/notice';
import type { Document } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import { defineTool, type Tool } from '../tool';

const documentSchema = z.custom<Document>((value) => typeof value === 'object' && value !== null && 'blocks' in value);

const inputSchema = z.object({ document: documentSchema });

export const renderedSchema = z.object({
  filename: z.string(),
  format: outputFormatSchema,
  bytes: z.custom<Uint8Array>((value) => ArrayBuffer.isView(value)),
  /** What the bytes were made from. */
  document: documentSchema,
  notices: z.array(noticeSchema),
});
export type Rendered = z.infer<typeof renderedSchema>;

export function renderTool(format: OutputFormat): Tool<{ document: Document }, Rendered> {
  return defineTool({
    name: `write_${format}`,
    action: 'render',
    format,
    purpose: `lays the document out as .${format}`,
    usesModel: false,
    // Bytes are kept as artifacts instead, and are cheap to make again.
    stored: false,
    input: inputSchema,
    output: renderedSchema,
    run: async ({ document }) => ({
      filename: `${safeStem(document.title)}.${format}`,
      format,
      document,
      ...(await writeDocument(document, format)),
    }),
  });
}
