import type { Destination } from '@/lib/core/batch';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import type { Content } from '@/lib/documents/template/scope';
import type { Template } from '@/lib/documents/template/template';
import { verifyFilled } from '@/lib/documents/template/verify-filled';
import { type Saved, saveBytes } from '@/lib/system/save-file';
import { fileIn, isIntact, type Packed, packFiles } from './pack';

export interface Filling {
  filename: string;
  content: Content;
}

export interface SaveJob {
  pack: Uint8Array;
  files: { filename: string; place: Packed; replaces?: string[] }[];
  destination: Destination;
}

export type FillJobs = {
  fill(input: { files: Filling[] }): ReturnType<typeof packFiles>;
  verify(input: { pack: Uint8Array; files: (Filling & { place: Packed })[] }): {
    pack: Uint8Array;
    faults: (string | null)[];
  };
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
  return {
    fill: ({ files }) =>
      packFiles(files.map(({ filename, content }) => ({ filename, bytes: fillTemplate(template, content) }))),
    verify: ({ pack, files }) => ({
      pack,
      faults: files.map(
        ({ filename, content, place }) =>
          verifyFilled(template, content, fileIn(pack, place)) ??
          (isIntact(pack, filename, place) ? null : changedInStore),
      ),
    }),
    save: savePack,
  };
}
