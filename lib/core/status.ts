import { z } from 'zod';
import { permissionSchema, permissionsSchema } from './permission';
import { errorSchema } from './task';

const providerSchema = z.object({
  provider: z.string(),
  model: z.string(),
  state: z.enum(['in use', 'fallback', 'ready', 'not set']),
  /** Its address, or why it cannot be used. Never a key. */
  detail: z.string(),
  /** The setting that would bring it in, when that is all it lacks. */
  needs: z.string().nullable(),
});
export type Provider = z.infer<typeof providerSchema>;
export const providerListSchema = z.object({ providers: z.array(providerSchema) });
export type ProviderList = z.infer<typeof providerListSchema>;

/** `error` is null when the provider answered. */
export const providerTestSchema = z.object({ ms: z.number(), error: errorSchema.nullable() });
export type ProviderTest = z.infer<typeof providerTestSchema>;

const serverSchema = z.object({
  name: z.string(),
  /** By the names that the model sees. */
  tools: z.array(
    z.object({ name: z.string(), description: z.string(), permission: permissionSchema, read_only: z.boolean() }),
  ),
  /** Those that the config file denies by name. */
  denied_tools: z.array(z.string()),
  problems: z.array(z.string()),
  /** It was not started. */
  denied: z.boolean(),
});
export type Server = z.infer<typeof serverSchema>;

export const serverListSchema = z.object({
  servers: z.array(serverSchema),
  /** What the config file says of Octavo's own tools. One that is not named is allowed. */
  tool_permissions: permissionsSchema,
});
export type ServerList = z.infer<typeof serverListSchema>;
