import type { Destination } from '@/lib/core/batch';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import type { Content } from '@/lib/documents/template/scope';
import type { Template } from '@/lib/documents/template/template';
import { verifyFilled } from '@/lib/documents/template/verify-filled';
import { type Saved, saveBytes } from '@/lib/system/save-file';
import { fileIn, isIntact, type Packed, packFiles } from './pack';

export interface Filling {
  filename: string;
  /** The content as JSON, which crosses to a thread faster than its objects do. */
  json: string;
}

export const contentOf = ({ json }: Filling): Content => JSON.parse(json);

export interface SaveJob {
  pack: Uint8Array;
  files: { filename: string; place: Packed; replaces?: string[] }[];
  destination: Destination;
}

export type FillJobs = {
  fill(input: { files: readonly Filling[]; room: Uint8Array }): ReturnType<typeof packFiles>;
  /** Gives each file's fault, or null. */
  verify(input: { pack: Uint8Array; files: readonly Filling[]; places: readonly Packed[] }): (string | null)[];
  save(input: SaveJob): Saved[];
};

export const changedInStore = 'its bytes changed after they were written';

export function savePack({ pack, files, destination: { folder, overwrite } }: SaveJob): Saved[] {
  return files.map(({ filename, place, replaces }) =>
    saveBytes({ folder, filename, overwrite, sha256: place.sha256, replaces }, fileIn(pack, place)),
  );
}

/** The work on a chunk that holds a thread. */
export function fillJobs(template: Template): FillJobs {
  function* filled(files: readonly Filling[]): Iterable<{ filename: string; bytes: Uint8Array }> {
    for (const file of files) yield { filename: file.filename, bytes: fillTemplate(template, contentOf(file)) };
  }
  function faultIn(pack: Uint8Array, file: Filling, place: Packed | undefined): string | null {
    const fault = place && verifyFilled(template, contentOf(file), fileIn(pack, place));
    return fault ?? (place && isIntact(pack, file.filename, place) ? null : changedInStore);
  }
  return {
    fill: ({ files, room }) => packFiles(filled(files), room),
    verify: ({ pack, files, places }) => files.map((file, at) => faultIn(pack, file, places[at])),
    save: savePack,
  };
}
