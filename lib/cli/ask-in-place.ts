import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { createInterface } from 'node:readline';
import type { UserQuestion } from '@/lib/core/question';
import { describeQuestion } from './describe-question';
import { printProgress } from './print';

export interface TypedReply {
  answer?: string;
  approve?: boolean;
  path?: string;
}

/** Null after Ctrl+C or Ctrl+D. */
function readLine(prompt: string): Promise<string | null> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise<string | null>((resolve) => {
    terminal.once('close', () => resolve(null));
    terminal.question(prompt, (line) => resolve(line.trim()));
  }).finally(() => terminal.close());
}

/** A terminal quotes or escapes the path of a file that is dropped on it. */
async function findTypedFile(line: string): Promise<string | undefined> {
  const unquoted = line.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir);
  for (const path of [unquoted, unquoted.replace(/\\(.)/g, '$1')]) {
    if ((await stat(path).catch(() => null))?.isFile()) return path;
  }
  return undefined;
}

/** Null when the user leaves the question for later. */
export async function askInPlace(question: UserQuestion): Promise<TypedReply | null> {
  printProgress(`\n${describeQuestion(question)}`);
  const isApproval = question.kind === 'approve';
  const line = await readLine(isApproval ? 'Approve? [y/N] ' : 'Your answer, or a file’s path: ');
  if (line === null) printProgress('');
  else if (isApproval) return { approve: /^(?:y|yes)$/i.test(line) };
  if (!line) return null;
  const path = await findTypedFile(line);
  return path ? { path } : { answer: line };
}
