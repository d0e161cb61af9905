import { outputFormats } from '@/lib/core/formats';
import { flag, format, text } from '../arguments';
import { type Spec, shared } from './spec';

const task_id = text('From an earlier result');

export const taskSpecs = {
  harness_run: {
    effect: 'acts',
    callsOut: true,
    title: 'Run any office task',
    description:
      'Use for work that no narrower tool fits: a question about a file, a conversion, look-ups, conditions or several files. Octavo plans, works, checks and repairs. Returns the task; if its status is running, call get_task, and if waiting, reply_task.',
    input: {
      message: text('The user’s request, in their own words'),
      scope: text('A team or project, whose experience is used').optional(),
      user: text('Who asks, so that their corrections are used').optional(),
      required_topics: shared.topics,
      stage: text('"understand" or "plan" stops there, as a dry run. Other text is context for the task').optional(),
      files: shared.files,
      format: format(outputFormats, 'By default what the request names'),
      parent: text('The task_id of an earlier task whose file is to be changed').optional(),
    },
  },
  get_task: {
    effect: 'reads',
    callsOut: false,
    title: 'Wait for a task',
    description:
      'Use when a tool returned the status queued or running. Waits up to 45 seconds, and returns the task with its files and checks. Call it again while the task runs; do not start the work anew.',
    input: { task_id, wait: flag('false to return at once').optional() },
  },
  reply_task: {
    effect: 'acts',
    callsOut: true,
    title: 'Answer a waiting task',
    description:
      'Use when a task is waiting. Put its question to the user, and send their answer, or for an approval their decision. Never approve on their behalf.',
    input: {
      task_id,
      answer: text('For a question of the kind clarify').optional(),
      approve: flag('For a question of the kind approve').optional(),
      files: shared.files,
      question_id: text('The id of the question that the user saw').optional(),
    },
  },
  cancel_task: {
    effect: 'stops',
    callsOut: false,
    title: 'Cancel a task',
    description: 'Use when the user no longer wants a task that is queued, running or waiting.',
    input: { task_id },
  },
  chat: {
    effect: 'reads',
    callsOut: true,
    title: 'Ask Octavo’s model',
    description:
      'Use for a short text reply from Octavo’s model, which asks back when a request lacks what it needs. It makes no file, remembers nothing, and is not checked.',
    input: { message: text('What to ask') },
  },
  health_check: {
    effect: 'reads',
    callsOut: false,
    title: 'Check Octavo’s set-up',
    description:
      'Use when a tool says that it needs a model or may not read a path: shows the providers and the folders.',
    input: {},
  },
} satisfies Record<string, Spec>;
