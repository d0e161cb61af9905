import { isOctavoError, OctavoError } from '@/lib/core/errors';

const causes = [
  {
    signs: /^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|53100)$|database or disk is full/,
    code: 'disk_full',
    message: 'The disk that holds Octavo’s data is full. Free some space, and try again. What was stored is safe.',
  },
  {
    signs: /^SQLITE_IOERR|disk I\/O error/,
    code: 'disk_full',
    message: 'The database cannot be written: its disk is full or failing. Free some space, and try again.',
  },
  {
    signs: /^(?:SQLITE_BUSY\w*|P1008|P2028|P2034|SocketTimeout|55P03)$|database is locked/,
    code: 'unavailable',
    message: 'The database is locked by another program, or too busy to answer. Close that program, and try again.',
  },
  {
    signs:
      /^(?:ECONN\w+|ETIMEDOUT|EPIPE|ENOTFOUND|P10(?:01|17)|57P0\d|53300|55000)$|^Connection terminated|^timeout exceeded when|is not queryable$/,
    code: 'unavailable',
    message: 'The database does not answer. Check that PostgreSQL runs and that DATABASE_URL is right, and try again.',
  },
] as const;

/** Each layer wraps the error of the one below it in a way of its own. Prisma's messages quote data, so only its codes count. */
function signsOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  const found: Record<string, unknown> = error as Record<string, unknown>;
  const { code, kind, originalCode, originalMessage, message, cause, meta, driverAdapterError } = found;
  const own = [code, kind, originalCode, originalMessage, 'clientVersion' in found ? '' : message];
  return [...own.filter((sign) => typeof sign === 'string'), ...[cause, meta, driverAdapterError].flatMap(signsOf)];
}

/** The error in plain words, when the disk or the database is its cause. */
export function explainFailure(cause: unknown): unknown {
  if (isOctavoError(cause)) return cause;
  const signs = signsOf(cause);
  const known = causes.find((each) => signs.some((sign) => each.signs.test(sign)));
  return known ? new OctavoError(known.code, known.message, { cause }) : cause;
}

/** The same functions, rejecting with such errors. */
export function explaining<T extends object>(part: T): T {
  const wrap = (member: unknown): unknown => {
    if (typeof member !== 'function') return member;
    return (...args: unknown[]): unknown => {
      const result: unknown = member(...args);
      // Prisma's own are no instances of Promise.
      if (!(result instanceof Object && 'then' in result)) return result;
      return Promise.resolve(result).catch((error: unknown) => Promise.reject(explainFailure(error)));
    };
  };
  return Object.fromEntries(Object.entries(part).map(([name, member]) => [name, wrap(member)])) as T;
}
