import type { Artifact } from '@/lib/core/artifact';
import { OctavoError } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';
import type { App } from '../app';
import { presentArtifact } from '../present';

export function refuseIfTooLarge(name: string, size: number): void {
  if (size <= inputLimits.fileBytes) return;
  throw new OctavoError(
    'too_large',
    `${name} is over the limit of ${inputLimits.fileBytes / 2 ** 20} MB. Split it, or remove what the task does not need.`,
  );
}

export async function uploadFile({ store, namespace }: App, name: string, bytes: Uint8Array): Promise<Artifact> {
  const filename = (name.split(/[/\\]/).at(-1) ?? '').replace(/\p{Cc}/gu, '').trim();
  if (filename === '' || filename.length > 255)
    throw new OctavoError('invalid_input', 'A file needs a name of 1 to 255 characters.');
  if (bytes.length === 0) throw new OctavoError('invalid_input', `${filename} is empty.`);
  refuseIfTooLarge(filename, bytes.length);
  return presentArtifact(await store.artifacts.upload(namespace, { filename, bytes }));
}
