import { randomInt } from 'node:crypto';

// No hyphen and no look-alikes: an id goes into paths and is read aloud.
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';

export function newId(): string {
  return Array.from({ length: 12 }, () => alphabet[randomInt(alphabet.length)]).join('');
}
