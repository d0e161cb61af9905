import { type Permission, type Permissions, permissionSchema } from '@/lib/core/permission';

/** The narrowest of the permissions that these tools have. A tool that is not named is allowed. */
export function permissionOf(names: readonly string[], permissions: Permissions): Permission {
  return permissionSchema.options.findLast((each) => names.some((name) => permissions[name] === each)) ?? 'allow';
}
