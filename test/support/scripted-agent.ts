import { resolve } from 'node:path';
import { readFile } from '@/lib/documents/read/read-file';
import { toText } from '@/lib/documents/to-text';
import { getTrace } from '@/lib/server/operations/get-trace';
import { replyTaskHere, retryTaskHere } from '@/lib/server/operations/run-task-here';
import { kindOf, scriptedWriter } from './scripted-writer';
import { testApp } from './test-app';

export const call = (name, args) => ({ calls: [[name, args]] });
export const writes = (filename, content) => call('write_document', { filename, content });
export const step = (title, tool, needs = []) => ({
  title,
  tool,
  reason: `It is the tool to ${title.toLowerCase()}.`,
  needs,
});

/** How many replies the model has given so far in this conversation. */
export const turnOf = ({ body }) => body.messages.filter(({ role }) => role === 'assistant').length;

/** A model that takes `turns` in order, and then says that it is done. A turn may be a function of the request. */
export function scriptedAgent({ turns = [], steps = [], understood = {}, ...overrides }) {
  const others = scriptedWriter({
    understand: () => ({ json: { subject: 'the_user', requirements: [], ...understood } }),
    ...overrides,
  });
  return (request) => {
    if (kindOf(request) === 'steps') return { json: { steps } };
    if (kindOf(request) === 'edits') return { json: overrides.edits(request) };
    if (kindOf(request) !== 'agent') return others(request);
    const turn = turns[turnOf(request)] ?? 'DONE';
    return typeof turn === 'function' ? turn(request) : turn;
  };
}

/** Runs open tasks, and gives each with its trace, and the text of its files by name. */
export async function agentApp({ config, env, ...script }) {
  const { app, run, requests } = await testApp({ script: scriptedAgent(script), config, env });
  const bytesOf = async (id) => (await app.store.artifacts.read(app.namespace, id)).bytes;

  async function opened(task) {
    const texts = {};
    for (const { filename, file_id } of task.artifacts.filter(({ mime }) => !mime.startsWith('image/')))
      texts[filename] = toText((await readFile({ filename, bytes: await bytesOf(file_id) })).document);
    const failed = task.quality?.checks.flatMap(({ id, status }) => (status === 'fail' ? id : []));
    const said = (code) => task.notices.flatMap((notice) => (notice.code === code ? notice.message : []));
    return { ...task, texts, failed, said, verdict: task.quality?.verdict, trace: await getTrace(app, task.task_id) };
  }

  return {
    app,
    requests,
    bytesOf,
    turns: () => requests.filter((request) => kindOf(request) === 'agent'),
    work: async (message, attach, fields) => opened(await run(message, { attach, format: undefined, ...fields })),
    reply: async ({ task_id }, said) => opened(await replyTaskHere(app, task_id, { files: [], ...said })),
    retry: async ({ task_id }) => opened(await retryTaskHere(app, task_id, {})),
  };
}

export const ordersCsv = 'Item,Region,Amount\nDesk,East,90\nLamp,West,25\nChair,East,60\n';

export const contacts = {
  name: 'contacts',
  command: process.execPath,
  args: [resolve('bin/octavo.mjs'), 'contacts', resolve('public/samples/contacts.csv')],
};
export const finds = (...people) => ({ calls: people.map((query) => ['contacts__find_person', { query }]) });
