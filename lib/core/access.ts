import { z } from 'zod';

export const defaultNamespace = 'default';

export const namespaceSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, 'expected up to 64 letters, digits, dots, hyphens and underscores');

export const signInSchema = z.object({ key: z.string().trim().min(1).max(1000) });

export const sessionSchema = z.object({
  namespace: z.string(),
  signed_in: z.boolean().describe('False for a key sent as a header, and on a server that asks for none'),
});
export type Session = z.infer<typeof sessionSchema>;
