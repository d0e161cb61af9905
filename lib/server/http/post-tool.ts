import { OctavoError } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';
import type { App } from '../app';
import { callTool } from '../toolbox/call-tool';
import { queueRunner } from '../toolbox/runner';
import { isToolName, specs } from '../toolbox/specs';
import { originOf } from './guard';
import { readJson } from './read-body';
import { statuses } from './route';

/** The envelope, with the status that its error would have on any other route. */
export async function postTool(app: App, name: string, request: Request): Promise<Response> {
  if (!isToolName(name))
    throw new OctavoError('not_found', `No tool is named "${name}". The tools are: ${Object.keys(specs).join(', ')}.`);
  const given = await readJson(request, {}, inputLimits.callBytes);
  // A dropped connection cancels nothing: the task is still in the list.
  const caller = { origin: originOf(request, app.config), runner: queueRunner, signal: new AbortController().signal };
  const envelope = await callTool(async () => app, caller, name, given);
  const status = envelope.error ? statuses[envelope.error.code] : 200;
  return Response.json(envelope, { status, headers: { 'cache-control': 'no-store' } });
}
