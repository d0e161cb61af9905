import { OctavoError } from './errors';

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20).toLocaleString('en')} MB`;

const splitIt = 'Split it into smaller files';

/** As in "a.csv has more than 16,384 columns, which is the limit. Remove those that you do not need." */
export function tooMany(name: string, limit: number, things: string, remedy = splitIt): OctavoError {
  const message = `${name} has more than ${limit.toLocaleString('en')} ${things}, which is the limit. ${remedy}.`;
  return new OctavoError('too_large', message);
}

/** `what` leads up to the size, as in "a.docx unpacks to". */
export function tooManyBytes(what: string, limit: number, remedy = splitIt): OctavoError {
  return new OctavoError('too_large', `${what} more than ${inMegabytes(limit)}, which is the limit. ${remedy}.`);
}

export function tooDeep(name: string, limit: number, things: string, remedy: string): OctavoError {
  const message = `${name} has ${things} nested more than ${limit} deep, which is the limit. ${remedy}.`;
  return new OctavoError('invalid_input', message);
}
