import { z } from 'zod';
import { noticeSchema } from '@/lib/core/notice';
import type { MadeFile, Outcome } from '@/lib/tools/agent/agent-tool';

const storedFileSchema = z.object({
  filename: z.string(),
  base64: z.string(),
  /** Absent for a picture. */
  outside: z.object({ path: z.string(), isNew: z.boolean() }).optional(),
});

const storedOutcomeSchema = z.object({
  text: z.string(),
  isError: z.boolean().optional(),
  isDoubtful: z.boolean().optional(),
  source: z.string().optional(),
  notices: z.array(noticeSchema).optional(),
  files: z.array(storedFileSchema),
});

export function packOutcome({
  text,
  isError,
  isDoubtful,
  source,
  notices,
  files = [],
}: Outcome): z.infer<typeof storedOutcomeSchema> {
  const packed = files.map((made) => ({
    filename: made.file.filename,
    base64: Buffer.from(made.file.bytes).toString('base64'),
    outside: made.kind === 'outside' ? { path: made.path, isNew: made.isNew } : undefined,
  }));
  return { text, isError, isDoubtful, source, notices, files: packed };
}

export function unpackOutcome(stored: unknown): Outcome | undefined {
  const outcome = storedOutcomeSchema.safeParse(stored).data;
  const files = outcome?.files.map(({ filename, base64, outside }): MadeFile => {
    const file = { filename, bytes: Buffer.from(base64, 'base64') };
    return outside ? { kind: 'outside', file, ...outside } : { kind: 'picture', file };
  });
  return outcome && { ...outcome, files };
}
