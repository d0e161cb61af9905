import { basename } from 'node:path';
import type { Command } from 'commander';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { languageOption, type TaskOptions, withOutputOptions } from '../task-options';

async function readEdits(given: string): Promise<Record<string, unknown>[]> {
  const { readLocalFile } = await import('@/lib/server/local-files');
  const json = /^\s*[[{]/.test(given) ? given : new TextDecoder().decode((await readLocalFile(given)).bytes);
  try {
    return [JSON.parse(json)].flat();
  } catch (cause) {
    throw new OctavoError('invalid_input', `--edits is not valid JSON (${messageOf(cause)}).`, { cause });
  }
}

export function addEdit(program: Command): void {
  const command = program
    .command('edit')
    .description('change a file in place, and save it as a new version; the original is kept')
    .argument('<file>', 'a .docx or .pptx file, or a sheet')
    .argument('[request]', 'what to change, in quotes')
    .option(
      '--edits <json>',
      'the exact edits instead of a request, as JSON or the path of a JSON file; needs no model',
    )
    .addOption(languageOption('the language of the notes (default: that of the request, else of the file)'));
  withOutputOptions(command).action(
    async (path: string, request: string | undefined, options: TaskOptions & { edits?: string }) => {
      if ((request === undefined) === (options.edits === undefined)) {
        throw new OctavoError('invalid_input', 'Say what to change: give either a request or --edits.');
      }
      const edits = options.edits === undefined ? undefined : await readEdits(options.edits);
      const { performTask } = await import('../perform-task');
      await performTask({ message: request ?? basename(path), intent: 'edit', edits }, [path], options);
    },
  );
}
