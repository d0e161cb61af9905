import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sha256Of } from '@/lib/system/digest';
import { saveStream } from '@/lib/system/save-file';
import { tempFolder } from '../support/temp-folder';

it('gives two files that are saved at once under one name a name each', async () => {
  const folder = tempFolder();
  const save = (text) =>
    saveStream({ folder, filename: 'a.txt', overwrite: false, sha256: sha256Of(text) }, [Buffer.from(text)]);
  const saved = await Promise.all(['one', 'two'].map(save));
  expect(saved.map(({ filename }) => readFileSync(join(folder, filename), 'utf8'))).toEqual(['one', 'two']);
  expect(readdirSync(folder)).toHaveLength(2);
});
