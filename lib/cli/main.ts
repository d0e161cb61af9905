import { Command, CommanderError } from 'commander';
import { describeError } from '@/lib/core/errors';
import { version } from '@/lib/server/version';
import { tuneV8 } from '@/lib/system/tune-v8';
import { addCheck } from './commands/check';
import { addContacts } from './commands/contacts';
import { addConvert } from './commands/convert';
import { addDoctor } from './commands/doctor';
import { addEdit } from './commands/edit';
import { addExperience } from './commands/experience';
import { addFeedback } from './commands/feedback';
import { addFill } from './commands/fill';
import { addInspect } from './commands/inspect';
import { addKey } from './commands/key';
import { addMcp } from './commands/mcp';
import { addModel } from './commands/model';
import { addRepeat } from './commands/repeat';
import { addReply } from './commands/reply';
import { addReport } from './commands/report';
import { addRetry } from './commands/retry';
import { addRun } from './commands/run';
import { addServe } from './commands/serve';
import { addWorker } from './commands/worker';
import { exitStatusOf } from './exit-status';
import { printError, printJson } from './print';

tuneV8();

const program = new Command('octavo')
  .description('A request and files in, a checked document out.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help for usage.')
  .addHelpText(
    'after',
    '\nExit status: 0 passed, 1 failed, 2 bad input or usage, 3 done but needs review, 4 waiting for a reply.',
  );
for (const add of [
  addServe,
  addMcp,
  addWorker,
  addKey,
  addRun,
  addReport,
  addFill,
  addConvert,
  addEdit,
  addReply,
  addRetry,
  addInspect,
  addCheck,
  addRepeat,
  addFeedback,
  addExperience,
  addModel,
  addContacts,
  addDoctor,
])
  add(program);

try {
  await program.parseAsync();
} catch (cause) {
  // Commander has already printed its help or its complaint.
  const isUsage = cause instanceof CommanderError;
  if (!isUsage || cause.exitCode !== 0) {
    const error = isUsage
      ? { code: 'invalid_input' as const, message: cause.message.replace(/^error: /, '') }
      : describeError(cause);
    if (!isUsage) printError(error);
    if (process.argv.includes('--json')) printJson({ error });
    process.exitCode = exitStatusOf(error.code);
  }
}
