import { z } from 'zod';
import { inputLimits } from './limits';
import type { UserQuestion } from './question';

/** What a user says to a waiting task. */
export const replyRequestSchema = z.object({
  answer: z
    .string()
    .max(inputLimits.requestChars, `an answer holds at most ${inputLimits.requestChars} characters; attach the rest`)
    .optional(),
  approve: z.boolean().optional(),
  files: z
    .array(z.string())
    .max(inputLimits.files)
    .default([])
    .describe('The material that was missing. With it, an answer needs no text'),
  question_id: z
    .string()
    .optional()
    .describe('The question that the user saw. The reply is refused if the task now asks another'),
});
export type ReplyRequest = z.input<typeof replyRequestSchema>;

/** An approval's arguments for a person to read. A character that would hide or reorder text is spelled out. */
export function argumentsOf(question: UserQuestion): { name: string; value: string }[] {
  const spell = (text: string): string =>
    text.replace(/[^\P{Cc}\n]|\p{Cf}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
  const asJson = (value: unknown): string => JSON.stringify(value, null, JSON.stringify(value).length > 60 ? 2 : 0);
  return Object.entries(question.arguments ?? {}).map(([name, value]) => ({
    name: spell(name).replaceAll('\n', '\\n'),
    value: spell(typeof value === 'string' && value !== '' ? value : asJson(value)),
  }));
}

/** An approval's text spells its arguments out, for a caller that reads nothing else. Beside `argumentsOf` it need not. */
export function textBesideArguments({ text, arguments: given }: UserQuestion): string {
  const json = JSON.stringify(given);
  return given ? text.replace(` with ${json}`, ' as follows').replace(`以参数 ${json} `, '按以下内容') : text;
}
