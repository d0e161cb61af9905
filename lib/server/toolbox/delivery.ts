import { z } from 'zod';
import { parseInput } from '@/lib/core/errors';

/** How the tools hand over their results. */
export interface Delivery {
  folder: string;
  manifest: 'off' | 'json' | 'yaml';
  embeds: boolean;
  embedMaxBytes: number;
  /** How long a call waits for its task before it returns the task's id. */
  waitS: number;
}

const manifestNames: Record<string, string> = { yml: 'yaml', none: 'off', false: 'off', 0: 'off' };

export function readDelivery(setting: (name: string) => string | undefined, folder: string): Delivery {
  const read = <T>(name: string, schema: z.ZodType<T>): T => parseInput(schema, setting(name)?.toLowerCase(), name);
  const manifestSchema = z.preprocess(
    (name) => manifestNames[String(name)] ?? name,
    z.enum(['off', 'json', 'yaml']).default('off'),
  );
  return {
    folder,
    manifest: read('OCTAVO_MANIFEST_FORMAT', manifestSchema),
    embeds: read('OCTAVO_EMBED_CONTENT', z.stringbool({ error: 'expected 1 or 0' }).default(false)),
    embedMaxBytes: read(
      'OCTAVO_EMBED_MAX_BYTES',
      z.coerce
        .number('expected a number of bytes')
        .min(0)
        .default(10 * 2 ** 20),
    ),
    waitS: read('OCTAVO_TOOL_WAIT_S', z.coerce.number('expected a number of seconds').min(0).max(3600).default(45)),
  };
}
