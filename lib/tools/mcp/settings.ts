import { z } from 'zod';
import { type Permission, permissionSchema, permissionsSchema } from '@/lib/core/permission';

type Pairs = Record<string, string>;

export interface Program {
  command: string;
  args: string[];
  env: Pairs;
  cwd: string | undefined;
}

export interface Endpoint {
  url: string;
  headers: Pairs;
}

export interface ServerEntry {
  name: string;
  target: Program | Endpoint;
  /** For each tool that `tools` does not name. Without one, the tool's own hints decide. */
  permission: Permission | undefined;
  tools: Record<string, Permission>;
  timeoutS: number;
  startTimeoutS: number;
  /** Variables that the entry uses and nothing sets. They skip this server, and stop nothing else. */
  unset: string[];
  /** Values that no error may show. */
  secrets: string[];
  /** Those that are named as credentials, and so are hidden in a result too. */
  credentials: string[];
}

export interface McpSettings {
  servers: ServerEntry[];
  /** The config file's, where relative paths start. */
  folder: string;
  allowedDirs: string[];
  dataDir: string;
  childEnv: Record<string, string | undefined>;
}

export const secondsSchema = z.number().positive().max(86_400);

const isScalar = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);

/** Checked as a whole, as a slip such as `{TOKEN=abc}` would put the secret in the path of a field's error. */
const pairsSchema = z
  .custom<Record<string, unknown>>(
    (value) =>
      value instanceof Object &&
      !Array.isArray(value) &&
      Object.entries(value).every(([name, each]) => /^[\w.-]+$/.test(name) && isScalar(each)),
    'expected lines of NAME: value, with quotes round a value that holds { or }',
  )
  .transform((pairs) => Object.fromEntries(Object.entries(pairs).map(([name, value]) => [name, String(value)])));

const argumentSchema = z.custom(isScalar, 'expected text').transform(String);
const urlSchema = z
  .string()
  .refine((url) => /^https?:\/\/\S+$/i.test(url) || url.startsWith('${'), 'expected an http:// or https:// address')
  .refine((url) => !/^\w+:\/\/[^/]*@/.test(url), 'put the user and password in an Authorization header');

const fields = {
  name: z.string({ error: 'each server needs a name' }).trim().min(1),
  command: z.string().min(1).optional(),
  args: z.array(argumentSchema, { error: 'expected a list, as in ["server.py"]' }).optional(),
  env: pairsSchema.optional(),
  cwd: z.string().min(1).optional(),
  url: urlSchema.optional(),
  headers: pairsSchema.optional(),
  permission: z
    .union([permissionSchema, permissionsSchema], {
      error: 'expected allow, ask or deny, or one of them for each tool',
    })
    .optional(),
  tools: permissionsSchema.optional(),
  timeout_s: secondsSchema.optional(),
  start_timeout_s: secondsSchema.optional(),
};

const entrySchema = z
  .strictObject(fields, {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys') return 'expected a name, then a command or a url';
      // Only the first word, as a missing colon joins a value to its key.
      const unknown = issue.keys.map((key) => `"${/^[\p{L}_-]*/u.exec(key)?.[0]}"`).join(', ');
      return `unknown key ${unknown}. The keys are ${Object.keys(fields).join(', ')}`;
    },
  })
  .superRefine((entry, context) => {
    if (!entry.command === !entry.url) return context.addIssue('give either a command or a url');
    const [others, owner] = entry.url ? [['args', 'env', 'cwd'], 'command'] : [['headers'], 'url'];
    for (const key of others) if (key in entry) context.addIssue(`${key} goes only with a ${owner}`);
  });

export const entriesSchema = z
  .array(entrySchema, { error: 'expected a list, with "- name:" before each server' })
  .superRefine((entries, context) => {
    const twin = entries.find(({ name }, at) => entries.findIndex((other) => other.name === name) < at);
    if (twin) context.addIssue(`two servers are named "${twin.name}"`);
  })
  .nullish();

const credentialName = /key$|token|secret|passw|pwd|credential|authorization|cookie/i;

/** Fills in each `${NAME}`, and notes what must be kept secret. */
export function settleEntry(
  entry: z.infer<typeof entrySchema>,
  variable: (name: string) => string | undefined,
  defaultTimeoutS: number,
): ServerEntry {
  const unset = new Set<string>();
  const values: [name: string, value: string][] = [];
  const expand = (text: string): string =>
    text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const value = variable(name);
      if (value === undefined) unset.add(name);
      else values.push([name, value]);
      return value ?? '';
    });
  const expandPairs = (pairs: Pairs = {}): Pairs => {
    const expanded = Object.entries(pairs).map(([name, value]): [string, string] => [name, expand(value)]);
    values.push(...expanded);
    return Object.fromEntries(expanded);
  };

  const { name, command, args = [], cwd, permission } = entry;
  const url = expand(entry.url ?? '');
  values.push(...new URLSearchParams(url.split('?')[1]));
  const target = command
    ? { command, args, cwd, env: expandPairs(entry.env) }
    : { url, headers: expandPairs(entry.headers) };
  const { '*': rest, ...tools }: Record<string, Permission> = {
    ...(typeof permission === 'string' ? { '*': permission } : permission),
    ...entry.tools,
  };
  const secretsOf = (pairs: typeof values): string[] =>
    pairs.map(([, value]) => value.replace(/^(?:Bearer|Basic) +/i, '').trim()).filter(({ length }) => length > 3);
  const timeoutS = entry.timeout_s ?? defaultTimeoutS;
  return {
    name,
    target,
    permission: rest,
    tools,
    timeoutS,
    startTimeoutS: entry.start_timeout_s ?? timeoutS,
    unset: [...unset],
    // Hiding a short value such as "info" or "true" would only garble the error.
    secrets: secretsOf(values.filter(([key, value]) => value.length > 5 || credentialName.test(key))),
    credentials: secretsOf(values.filter(([key, value]) => value.length > 7 && credentialName.test(key))),
  };
}
