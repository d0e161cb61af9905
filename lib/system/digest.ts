import { hash } from 'node:crypto';

export function sha256Of(content: Uint8Array | string): string {
  return hash('sha256', content, 'hex');
}

/** A shorter spelling of the same digest, for keeping by the hundred thousand. */
export function keyOf(text: string): string {
  return hash('sha256', text, 'base64url');
}
