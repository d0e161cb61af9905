import { z } from 'zod';

/** From the widest to the narrowest. */
export const permissionSchema = z.enum(['allow', 'ask', 'deny']);
export type Permission = z.infer<typeof permissionSchema>;

/** By the tool's name. */
export const permissionsSchema = z.record(z.string(), permissionSchema);
export type Permissions = z.infer<typeof permissionsSchema>;
