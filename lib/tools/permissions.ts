import { z } from 'zod';
import type { Tool } from './tool';

/** By tool name. A tool that is not named is allowed. */
export const permissionsSchema = z.record(z.string(), z.enum(['allow', 'deny']));
export type Permissions = z.infer<typeof permissionsSchema>;

export function isPermitted({ name }: Tool, permissions: Permissions): boolean {
  return permissions[name] !== 'deny';
}
