import { z } from 'zod';

/** From the widest to the narrowest. */
export const permissionSchema = z.enum(['allow', 'ask', 'deny']);
export type Permission = z.infer<typeof permissionSchema>;

/** For Octavo's own tools, by name. A tool that is not named is allowed. */
export const permissionsSchema = z.record(z.string(), permissionSchema);
export type Permissions = z.infer<typeof permissionsSchema>;

/** The narrowest of the permissions that these tools have. */
export function permissionOf(names: readonly string[], permissions: Permissions): Permission {
  return permissionSchema.options.findLast((each) => names.some((name) => permissions[name] === each)) ?? 'allow';
}
