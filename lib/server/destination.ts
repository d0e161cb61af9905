import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Destination } from '@/lib/core/batch';
import type { TaskRequest } from '@/lib/core/task';
import { isBatch } from '@/lib/harness/request/read-batch';
import { folderAskedFor, readSavePath } from '@/lib/harness/request/read-save-path';
import type { App } from './app';
import { confinePath } from './confine-path';
import { checkFolder, prepareFolder } from './local-files';

/** What a caller on this machine says of saving. */
export interface LocalSaving {
  out?: string;
  force?: boolean;
  zip?: boolean;
  saveTemplate?: boolean;
}

async function asksBatch({ store, namespace }: App, request: TaskRequest): Promise<boolean> {
  return isBatch(
    request,
    (await store.artifacts.findMany(namespace, request.files)).map(({ filename }) => filename),
  );
}

/** The folder that the option names, else an earlier run, else the sentence, else ./outputs. */
export async function localDestination(
  app: App,
  request: TaskRequest,
  { out, force = false, zip, saveTemplate }: LocalSaving,
): Promise<Destination> {
  const earlier = request.destination;
  const makesBatch = await asksBatch(app, request);
  // With an MCP server, a path in the sentence may be meant for its tools.
  const mayName = app.config.mcp.servers.length === 0;
  const said = makesBatch ? readSavePath(request.message)?.folder : mayName && folderAskedFor(request.message);
  const shown = out ?? earlier?.shown ?? (said || './outputs');
  const folder =
    out === undefined && earlier
      ? earlier.folder
      : resolve(/* turbopackIgnore: true */ app.config.startDir, shown.replace(/^~(?=[/\\])/, homedir));
  // A batch saves as it goes.
  await (makesBatch ? prepareFolder : checkFolder)(folder, shown);
  const isZipped = zip ?? earlier?.zip ?? false;
  return {
    folder,
    shown,
    overwrite: force,
    zip: isZipped,
    // A run that was done has saved it, and the user may have edited it since.
    template: saveTemplate ?? (!request.retries && (earlier?.template ?? false)),
    files: !isZipped && !request.join,
  };
}

/** Over HTTP, a batch saves only where its sentence says, inside the allowed folders, and never overwrites. */
export async function remoteDestination(app: App, request: TaskRequest): Promise<Destination | undefined> {
  const shown = (await asksBatch(app, request)) && readSavePath(request.message)?.folder;
  if (!shown) return undefined;
  const folder = await confinePath(app.config, shown);
  await prepareFolder(folder, shown);
  return { folder, shown, overwrite: false, files: true, zip: false, template: false };
}
