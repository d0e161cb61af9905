import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function skipAloud(reason: string): void {
  if (process.env.CI) throw new Error(`${reason}, and CI must run every suite.`);
  process.stderr.write(`Skipping some tests: ${reason}.\n`);
}

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find((path) => existsSync(path));
}

/** Whether a suite that needs this program can run. */
export function needsProgram(name: string): boolean {
  const found = findProgram(name) !== undefined;
  if (!found) skipAloud(`${name} is not installed`);
  return found;
}

/** The value of a setting that a suite cannot run without. */
export function needsSetting(name: string): string | undefined {
  const value = process.env[name] || undefined;
  if (!value) skipAloud(`${name} is not set`);
  return value;
}
