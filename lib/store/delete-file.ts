import { OctavoError } from '@/lib/core/errors';
import { moveArtifacts } from './artifacts';
import { type Database, exclusively } from './database';
import type { StoredBytes } from './stored-bytes';
import { atRest, filesInUse, sweep } from './sweep';

/** Expires a file now. Its record stays, so that a task which names it can say what became of it. */
export async function deleteFile(db: Database, stored: StoredBytes, namespace: string, id: string): Promise<void> {
  await exclusively(db, async (tx) => {
    const where = { namespace, id };
    const file = await tx.artifact.findFirst({ where });
    if (!file) throw new OctavoError('not_found', `No file has the id "${id}".`);
    if (file.state === 'expired') return;
    if ((await filesInUse(tx)).has(id) || (await tx.artifact.count({ where: { ...where, ...atRest } })) === 0) {
      throw new OctavoError(
        'conflict',
        `A task that has not ended needs "${file.filename}". Let it finish or cancel it, then delete the file.`,
      );
    }
    await moveArtifacts(tx, 'restore', where);
    await tx.artifact.updateMany({ where, data: { expiresAt: new Date() } });
    await moveArtifacts(tx, 'expire', where);
    await moveArtifacts(tx, 'discard', where);
  });
  await sweep(db, stored);
}
