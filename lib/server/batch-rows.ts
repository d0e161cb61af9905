import type { Artifact } from '@/lib/core/artifact';
import type { Chunk, RowRecord } from '@/lib/core/batch';
import { extensionOf } from '@/lib/core/formats';
import { fold } from '@/lib/core/text';
import type { StoredArtifact } from '@/lib/store/artifacts';
import type { App } from './app';
import { presentArtifact } from './present';

export interface FoundRow {
  record: RowRecord;
  chunk: Chunk;
  /** Its file is kept, and expires, with the batch's last ZIP. */
  life: Pick<StoredArtifact, 'state' | 'expiresAt'>;
}

/** A row's id is its task's, a hyphen, and its name or number. No other id holds a hyphen. */
export function splitRowId(id: string): { taskId: string; row: string } | null {
  const at = id.indexOf('-');
  return at < 0 ? null : { taskId: id.slice(0, at), row: id.slice(at + 1) };
}

export async function* rowsOf({ store, namespace }: App, taskId: string): AsyncIterable<FoundRow> {
  let zips: StoredArtifact[] | undefined;
  for await (const chunk of store.batches.chunks(namespace, taskId)) {
    zips ??= (await store.tasks.get(namespace, taskId)).delivered.filter(
      ({ filename }) => extensionOf(filename) === 'zip',
    );
    const { state = 'active', expiresAt = null } = zips.at(-1) ?? {};
    const isMadeSince = state === 'expired' && expiresAt !== null && new Date(chunk.at) > expiresAt;
    const life = isMadeSince ? { state: 'active' as const, expiresAt: null } : { state, expiresAt };
    for (const record of chunk.records) yield { record, chunk, life };
  }
}

/** A number finds the document that has that row. Any words find those whose name or note holds them all. */
export function rowSearch(search = ''): (record: Pick<RowRecord, 'rows' | 'name' | 'note'>) => boolean {
  const words = (search.match(/\S+/g) ?? []).map(fold);
  if (words.length === 0) return () => true;
  return ({ rows, name, note }) => {
    const text = `${fold(name)} ${fold(note)}`;
    return rows.includes(Number(search)) || words.every((word) => text.includes(word));
  };
}

/** The row with that number, else the first with that name. */
export async function findRow(app: App, taskId: string, row: string): Promise<FoundRow | undefined> {
  const number = /^[1-9]\d{0,6}$/.test(row) ? Number(row) : null;
  let named: FoundRow | undefined;
  for await (const found of rowsOf(app, taskId)) {
    if (number !== null && found.record.rows.includes(number)) return found;
    if (found.record.name === row) named ??= found;
    if (named && number === null) break;
  }
  return named;
}

/** A row's file is not a record of its own: 100,000 of them would swamp the list of files. */
export function presentRowFile(
  taskId: string,
  { record: { rows, filename, file }, chunk, life }: FoundRow,
): Artifact | null {
  if (!file) return null;
  const { length: size, sha256 } = file;
  const name = filename.slice(filename.lastIndexOf('/') + 1);
  return presentArtifact({
    id: `${taskId}-${rows[0]}`,
    filename: name,
    size,
    sha256,
    ...life,
    version: 1,
    previous: null,
    createdAt: new Date(chunk.at),
  });
}
