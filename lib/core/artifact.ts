import { z } from 'zod';

export const artifactStateSchema = z.enum(['created', 'active', 'expired', 'archived']);
export type ArtifactState = z.infer<typeof artifactStateSchema>;

export const artifactSchema = z.object({
  file_id: z.string(),
  filename: z.string(),
  mime: z.string(),
  size: z.number(),
  sha256: z.string(),
  state: artifactStateSchema,
  /** An edit makes the next version of a file, and keeps the one before, whose id is `previous`. */
  version: z.number(),
  previous: z.string().nullable(),
  url: z.string(),
  /** Only for a caller on the same machine. */
  path: z.string().optional(),
  created_at: z.string(),
  /** When its bytes go, or went. Null for a file that stays. */
  expires_at: z.string().nullable(),
});
export type Artifact = z.infer<typeof artifactSchema>;

/** `task_id` is the task that made it, and null for an upload. */
const listedArtifactSchema = artifactSchema.extend({ task_id: z.string().nullable() });
export type ListedArtifact = z.infer<typeof listedArtifactSchema>;

export const artifactPageSchema = z.object({
  artifacts: z.array(listedArtifactSchema),
  next_cursor: z.string().nullable(),
});
export type ArtifactPage = z.infer<typeof artifactPageSchema>;

/** A user keeps a file by archiving it, and can take that back. */
export const artifactChangeSchema = z.object({ state: z.enum(['active', 'archived']) });
export type ArtifactChange = z.infer<typeof artifactChangeSchema>;
