import { resolve } from 'node:path';
import type { Destination } from '@/lib/core/batch';
import type { TaskRequest } from '@/lib/core/task';
import { readSavePath } from '@/lib/harness/request/read-save-path';
import type { Config } from './config';
import { confinePath } from './confine-path';
import { prepareFolder } from './local-files';

/** What a caller on this machine says of saving. */
export interface LocalSaving {
  out?: string;
  force?: boolean;
  zip?: boolean;
  saveTemplate?: boolean;
}

/** The folder that the option names, else the request, else an earlier run, else ./outputs. */
export async function localDestination(
  { startDir }: Config,
  request: TaskRequest,
  { out, force = false, zip, saveTemplate }: LocalSaving,
): Promise<Destination> {
  const earlier = request.destination;
  const path = readSavePath(request.message);
  const said = path && (path.name?.includes('{') ?? true) ? path.folder : '';
  const shown = out ?? earlier?.shown ?? (said || './outputs');
  const folder = out === undefined && earlier ? earlier.folder : resolve(/* turbopackIgnore: true */ startDir, shown);
  await prepareFolder(folder, shown);
  const isZipped = zip ?? earlier?.zip ?? false;
  return {
    folder,
    shown,
    overwrite: force,
    zip: isZipped,
    template: saveTemplate ?? false,
    files: !isZipped && !request.join,
  };
}

/** Over HTTP, a batch saves only where its sentence says, inside the allowed folders, and never overwrites. */
export async function remoteDestination(config: Config, { message }: TaskRequest): Promise<Destination | undefined> {
  const shown = readSavePath(message)?.folder;
  if (!shown) return undefined;
  const folder = await confinePath(config, shown);
  await prepareFolder(folder, shown);
  return { folder, shown, overwrite: false, files: true, zip: false, template: false };
}
