import { type ErrorCode, messageOf, OctavoError } from '@/lib/core/errors';

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  ENOSPC: 'the disk is full',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** Throws a file system's error in plain words, after `what`. */
export function refusal(what: string, code: ErrorCode = 'invalid_input'): (cause: unknown) => never {
  return (cause) => {
    throw new OctavoError(code, `${what}: ${reasons[codeOf(cause)] ?? messageOf(cause)}.`, { cause });
  };
}
