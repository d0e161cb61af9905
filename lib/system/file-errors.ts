import { type ErrorCode, messageOf, OctavoError } from '@/lib/core/errors';

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk takes no file of that size',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** Throws a file system's error in plain words, after `what`. */
export function refusal(what: string, code: ErrorCode = 'invalid_input'): (cause: unknown) => never {
  return (cause) => {
    const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(cause));
    throw new OctavoError(isFull ? 'disk_full' : code, `${what}: ${reasons[codeOf(cause)] ?? messageOf(cause)}.`, {
      cause,
    });
  };
}
