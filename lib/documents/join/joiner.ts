import type { Written } from '../write/writer';

export type JoinFormat = 'docx' | 'pptx' | 'pdf';

export interface Joiner {
  add: (file: Uint8Array) => void | Promise<void>;
  finish: () => Written | Promise<Written>;
}

/** Given the first file, which is then added like the others. */
export type StartJoiner = (first: Uint8Array) => Joiner | Promise<Joiner>;
