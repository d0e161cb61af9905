import { homedir } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { OctavoError } from '@/lib/core/errors';
import { pictureExtensions, readableExtensions } from '@/lib/core/formats';
import type { App } from '../app';
import { splitRowId } from '../batch-rows';
import type { LocalFile } from '../local-files';
import { readAllowedFile } from '../operations/attach-path';
import { openArtifact } from '../operations/open-artifact';
import { uploadFile } from '../operations/upload-file';
import type { Call } from './call';

type Place = { id: string } | { path: string };

/** A caller passes back whatever it was given: an id, a path, a resource's address or one of this server's links. */
function placeOf(reference: string): Place {
  const given = reference.trim();
  const id = /^(?:octavo:\/\/files\/([\w-]+)$|(?:https?:\/\/[^?#]+)?\/api\/artifacts\/([\w-]+)\/content\b|([\w-]+)$)/
    .exec(given)
    ?.findLast(Boolean);
  if (id) return { id };
  if (/^https?:/i.test(given))
    throw new OctavoError(
      'invalid_input',
      `Octavo fetches no address, so not ${given}. Send the file with upload_file.`,
    );
  if (given.includes('\0')) throw new OctavoError('invalid_input', 'A path cannot hold a NUL character.');
  try {
    return { path: /^file:/i.test(given) ? fileURLToPath(given) : given.replace(/^~(?=[/\\])/, homedir) };
  } catch (cause) {
    throw new OctavoError('invalid_input', `${given} is not the address of a file on this machine.`, { cause });
  }
}

export async function readStored(app: App, id: string): Promise<{ name: string; bytes: Buffer }> {
  const { artifact, pieces } = await openArtifact(app, id);
  return { name: artifact.filename, bytes: await buffer(pieces) };
}

export function readGiven(call: Call, reference: string): Promise<LocalFile> {
  const place = placeOf(reference);
  if ('id' in place) return readStored(call.app, place.id);
  const { config } = call.app;
  const allowedDirs = call.origin ? config.allowedDirs : [...config.allowedDirs, config.delivery.folder];
  return readAllowedFile({ ...config, allowedDirs }, place.path, [...readableExtensions, ...pictureExtensions]);
}

/** The id under which a task can take the file. */
export async function attach(call: Call, reference: string): Promise<string> {
  const place = placeOf(reference);
  if ('id' in place && !splitRowId(place.id))
    return (await call.app.store.artifacts.get(call.app.namespace, place.id)).id;
  const { name, bytes } = await readGiven(call, reference);
  return (await uploadFile(call.app, name, bytes)).file_id;
}

export async function attachAll(call: Call, references: readonly string[] = []): Promise<string[]> {
  const ids: string[] = [];
  for (const reference of references) ids.push(await attach(call, reference));
  return ids;
}
