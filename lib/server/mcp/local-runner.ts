import { messageOf } from '@/lib/core/errors';
import { type LocalCaller, replyTaskHere, resumeTaskHere, runTaskHere } from '../operations/run-task-here';
import type { Runner } from '../toolbox/runner';

function warn(error: unknown): void {
  console.error(`octavo: ${messageOf(error)}`);
}

/** Resolves with the task's id once it has one. The work goes on after that, whether or not anyone waits for it. */
function inBackground(run: (caller: LocalCaller) => Promise<unknown>): Promise<string> {
  return new Promise((resolve, reject) => {
    let fail: (error: unknown) => void = reject;
    const onStart = (id: string): void => {
      fail = warn;
      resolve(id);
    };
    run({ saving: 'confined', onStart }).catch((error: unknown) => fail(error));
  });
}

/** On stdio there may be no worker, and one that there is may have another model, so this process runs the tasks. */
export const localRunner: Runner = {
  start: (app, request) => inBackground((caller) => runTaskHere(app, request, caller)),
  reply: (app, id, reply) => inBackground((caller) => replyTaskHere(app, id, reply, caller)),
  takeUp: (app, id) => resumeTaskHere(app, id, warn),
};
