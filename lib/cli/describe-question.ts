import type { UserQuestion } from '@/lib/core/question';
import { argumentsOf, textBesideArguments } from '@/lib/core/reply-request';

/** Each line of a value has a bar before it, so that none can pass for Octavo's own words. */
function describeArgument({ name, value }: { name: string; value: string }): string {
  return value.includes('\n') ? `  ${name}:\n${value.replace(/^/gm, '    | ')}` : `  ${name}: ${value}`;
}

export function describeQuestion(question: UserQuestion): string {
  const tool = question.tool ? [`Tool: ${question.tool}`] : [];
  return [textBesideArguments(question), ...tool, ...argumentsOf(question).map(describeArgument)].join('\n');
}

export function describeHowToReply(taskId: string, { id, kind }: UserQuestion): string {
  const reply = `octavo reply ${taskId}`;
  switch (kind) {
    case 'clarify':
      return `To answer:      ${reply} "YOUR ANSWER"\nTo give a file: ${reply} --file FILE`;
    case 'approve': {
      const asked = /^\w[\w:.-]*$/.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`;
      return `To approve: ${reply} --approve --question ${asked}\nTo refuse:  ${reply} --deny --question ${asked}`;
    }
  }
}
