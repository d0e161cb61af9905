import type { ErrorInfo } from '@/lib/core/errors';

/** Text from a file or a model must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

export function printResult(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

const itemsAtOnce = 1000;

/** A list may hold 100,000 files or rows, so it is printed in pieces and never held as one string. */
export function printJson(value: object): void {
  // JSON.stringify leaves these control characters as they are.
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  const write = (text: string): void => void process.stdout.write(text.replace(/[\x7f-\x9f]/g, escaped));
  const indented = (item: unknown): string => JSON.stringify(item, null, 2).replaceAll('\n', '\n  ');
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  write('{');
  for (const [at, [name, field]] of fields.entries()) {
    write(`${at > 0 ? ',' : ''}\n  ${JSON.stringify(name)}: `);
    if (!Array.isArray(field) || field.length === 0) write(indented(field));
    else {
      for (let from = 0; from < field.length; from += itemsAtOnce) {
        write((from > 0 ? ',' : '[') + indented(field.slice(from, from + itemsAtOnce)).slice(1, -'\n  ]'.length));
      }
      write('\n  ]');
    }
  }
  write('\n}\n');
}

export function printProgress(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printError({ code, message }: ErrorInfo): void {
  printProgress(`Error (${code}): ${message}`);
}
