/** Text from a file or a model must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

export function printResult(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

const itemsAtOnce = 1000;

/** A list may hold 100,000 files or rows, so it is printed in pieces and never held as one string. */
export function printJson(value: object): void {
  const write = (text: string): void => void process.stdout.write(text);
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
