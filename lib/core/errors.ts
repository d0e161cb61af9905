import type { z } from 'zod';

export const errorCodes = [
  'invalid_input',
  'unsupported',
  'too_large',
  'unauthorized',
  'forbidden',
  'not_found',
  'conflict',
  'gone',
  'model_required',
  'model_failed',
  'bad_reply',
  'context_exceeded',
  'download_failed',
  'timeout',
  'budget_exceeded',
  'cancelled',
  'lease_lost',
  'waiting',
  'rate_limited',
  'disk_full',
  'unavailable',
  'internal',
] as const;
export type ErrorCode = (typeof errorCodes)[number];

export interface ErrorInfo {
  code: ErrorCode;
  message: string;
}

const brand = Symbol.for('octavo.error');

/** The one error type. Its message says what is wrong, where, and what to do. */
export class OctavoError extends Error {
  override readonly name = 'OctavoError';
  readonly [brand] = true;
  readonly code: ErrorCode;
  /** Whether the same call may succeed if it is made again. */
  readonly retryable: boolean;

  constructor(code: ErrorCode, message: string, options: { cause?: unknown; retryable?: boolean } = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.retryable = options.retryable ?? false;
  }
}

/** Next loads this module once for the worker and once for the routes, so `instanceof` would miss. */
export function isOctavoError(error: unknown): error is OctavoError {
  return error instanceof Error && brand in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function describeError(error: unknown): ErrorInfo {
  return { code: isOctavoError(error) ? error.code : 'internal', message: messageOf(error) };
}

/** Parses outside input, naming each field that is wrong. */
export function parseInput<T>(schema: z.ZodType<T>, value: unknown, source?: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join('.')}: ${message}` : message,
  );
  throw new OctavoError('invalid_input', `${source ? `${source}: ` : ''}${problems.join('; ')}`);
}
