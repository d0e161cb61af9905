import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { joinFiles } from '@/lib/documents/join/join-files';
import { writeDocument } from '@/lib/documents/write/write-document';
import { needsProgram, needsSetting } from '../../support/outside';
import { tempFolder } from '../../support/temp-folder';
import { print } from '../office/print';
import { chinesePolicy, chineseReport } from '../samples';
import { inTurn, letterTo, partsOf } from './word-files';

const joined = async (format, files) => (await joinFiles(format, inTurn(files))).bytes;
const written = (format) =>
  Promise.all(
    [chineseReport, { ...chinesePolicy, subtitle: '试行' }].map(
      async (each) => (await writeDocument(each, format)).bytes,
    ),
  );
const batches = [
  ['letters', 'docx', () => [letterTo('Ann'), letterTo('Bo', 1), letterTo('Cy')]],
  ['written documents', 'docx', written],
  ['written decks', 'pptx', written],
];

function save(bytes, format) {
  const path = join(tempFolder(), `file.${format}`);
  writeFileSync(path, bytes);
  return path;
}
const pagesOf = (pdf) =>
  execFileSync('pdftotext', ['-layout', save(pdf, 'pdf'), '-'], { encoding: 'utf8' })
    .split('\f')
    .slice(0, -1);
const faultsOf = (bytes, format) =>
  JSON.parse(spawnSync('ooxml-validator', [save(bytes, format)], { encoding: 'utf8' }).stdout).errors;

const canPrint = needsProgram('soffice') && needsProgram('pdftotext');
const canValidate = needsProgram('ooxml-validator');
const corpus = needsSetting('OCTAVO_CORPUS');

describe.each(batches)('joined %s', (_, format, make) => {
  it.skipIf(!canPrint)('print page for page as they do alone', async () => {
    const files = await make(format);
    const [whole, ...singles] = await print([await joined(format, files), ...files], format);
    expect(pagesOf(whole)).toEqual(singles.flatMap(pagesOf));
    expect(pagesOf(await joined('pdf', singles))).toEqual(singles.flatMap(pagesOf));
  });

  it.skipIf(!canValidate)('pass the Open XML SDK', async () => {
    expect(faultsOf(await joined(format, await make(format)), format)).toEqual([]);
  });
});

describe.skipIf(!corpus).each([
  ['word', 'docx'],
  ['slides', 'pptx'],
])('each sample in %s, joined to itself', (folder, format) => {
  const samples = () =>
    Promise.all(
      readdirSync(join(corpus, folder))
        .filter((name) => name.endsWith(format))
        .map(async (name) => {
          const single = readFileSync(join(corpus, folder, name));
          return { name, single, double: await joined(format, [single, single]) };
        }),
    );

  it('has its pictures once and its notes twice', async () => {
    const count = (file, pattern) => Object.keys(partsOf(file)).filter((name) => pattern.test(name)).length;
    for (const { name, single, double } of await samples()) {
      expect(count(double, /media\/./), name).toBe(count(single, /media\/./));
      expect(count(double, /notesSlides\/notes/), name).toBe(2 * count(single, /notesSlides\/notes/));
    }
  });

  it.skipIf(!canValidate)('passes the Open XML SDK if it does alone', async () => {
    for (const { name, single, double } of await samples()) {
      const faults = faultsOf(double, format);
      expect(faults.length > 0 && faultsOf(single, format).length === 0 ? faults : [], name).toEqual([]);
    }
  });

  it.skipIf(!canPrint)('prints twice', async () => {
    const all = await samples();
    const pdfs = await print(
      all.flatMap(({ single, double }) => [single, double]),
      format,
    );
    const pages = pdfs.map((pdf) => pagesOf(pdf).map((page) => page.replace(/\s+/g, '')));
    for (const [index, { name }] of all.entries()) {
      expect(pages[2 * index + 1], name).toEqual([...pages[2 * index], ...pages[2 * index]]);
    }
  });
});
