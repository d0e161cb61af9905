import { z } from 'zod';
import { defaultNamespace, namespaceSchema } from '@/lib/core/access';
import { OctavoError } from '@/lib/core/errors';
import type { ServerEntry } from '@/lib/tools/mcp/settings';

export interface Grant {
  allowedDirs: string[];
  servers: ServerEntry[];
}

export const grantsSchema = z
  .record(
    namespaceSchema,
    z.strictObject({
      allowed_dirs: z.array(z.string().min(1)).default([]),
      mcp_servers: z.array(z.string()).default([]),
    }),
  )
  .default({});

export function settleGrants(
  grants: z.infer<typeof grantsSchema>,
  locate: (path: string) => string,
  servers: readonly ServerEntry[],
): Map<string, Grant> {
  if (Object.hasOwn(grants, defaultNamespace)) {
    throw new OctavoError('invalid_input', 'namespaces.default: its folders are under paths, and it has every server.');
  }
  return new Map(
    Object.entries(grants).map(([namespace, { allowed_dirs, mcp_servers }]) => {
      const unknown = mcp_servers.find((name) => !servers.some((server) => server.name === name));
      if (unknown) {
        throw new OctavoError('invalid_input', `namespaces.${namespace}.mcp_servers: no server is named "${unknown}".`);
      }
      const granted = servers.filter(({ name }) => mcp_servers.includes(name));
      return [namespace, { allowedDirs: allowed_dirs.map(locate), servers: granted }];
    }),
  );
}
