import { z } from 'zod';
import type { Permissions } from '@/lib/core/permission';
import type { Model } from '@/lib/models/model';
import type { Painter } from '@/lib/models/painter';
import type { Store } from '@/lib/store/open-store';
import type { Office } from '@/lib/tools/batch/batch';
import type { Servers } from '@/lib/tools/mcp/servers';
import type { Tool } from '@/lib/tools/tool';

export const limitsSchema = z.object({
  /** Further tries of a model call or a step after an error that may pass. */
  max_retries: z.number().int().min(0).max(10).default(3),
  /** Turns in which the agent may call tools, and again for each repair. */
  max_steps: z.number().int().min(1).max(200).default(10),
  /** Steps of one task that run at once. */
  concurrency: z.number().int().min(1).max(64).default(8),
  /** One task's budget, over retries and repairs alike. */
  max_model_calls: z.number().int().min(1).default(80),
  max_tokens: z.number().int().min(1).default(500_000),
});
export type Limits = z.infer<typeof limitsSchema>;

/** Each saves model calls when it is turned down. */
export const reviewSchema = z.strictObject({
  judge: z.boolean().default(true),
  max_repairs: z.number().int().min(0).max(3).default(3),
});
export type ReviewSettings = z.infer<typeof reviewSchema>;

/** Everything that the harness is given from outside. */
export interface Runtime {
  store: Store;
  model: Model | null;
  /** Why there is no model, and how to get one. */
  missingModel: string;
  painter: Painter | null;
  office: Office | null;
  servers: Servers;
  tools: readonly Tool[];
  permissions: Permissions;
  limits: Limits;
  review: ReviewSettings;
  /** Tells the operator, on stderr. */
  warn(message: string): void;
}
