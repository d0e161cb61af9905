import type { TaskRequest } from '@/lib/core/task';

function answersOf({ replies = [] }: TaskRequest): { question: string; answer: string }[] {
  return replies.flatMap(({ question, answer }) => (answer ? { question: question.text, answer } : []));
}

/** All that the user has said, for the word rules. */
export function usersWords(request: TaskRequest): string {
  return [request.message, ...answersOf(request).map(({ answer }) => answer)].join('\n');
}

/** The request as the model gets it: verbatim, and then any question with its answer. */
export function fullRequest(request: TaskRequest): string {
  return [request.message, ...answersOf(request).map(({ question, answer }) => `Q: ${question}\nA: ${answer}`)].join(
    '\n\n',
  );
}
