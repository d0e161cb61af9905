import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { needsProgram, needsSetting } from '../../support/outside';
import { paragraphsOfPart, textOfPackage } from '../../support/templates';
import { filled, rowsOf } from './filled';
import { hardTemplates } from './hard-templates';

const corpus = needsSetting('OCTAVO_CORPUS');
const samples = (corpus ? [join(corpus, 'word'), join(corpus, 'slides')] : [])
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => /\.(docx|pptx)$/.test(path))
  .map((path) => {
    const notes = path.replace(/\w+$/, 'expected.json');
    const expected = existsSync(notes) && JSON.parse(readFileSync(notes, 'utf8'));
    return { name: basename(path), bytes: readFileSync(path), expected };
  });
const templates = samples.filter(({ expected }) => expected);
const loops = { clients: [{}, {}, {}], products: [{}, {}, {}] };

function changedParts(before: Uint8Array, after: Uint8Array): string[] {
  const [old, made] = [unzipSync(before), unzipSync(after)];
  return Object.keys(old).filter((name) => !name.endsWith('/') && Buffer.compare(old[name], made[name]) !== 0);
}

describe.skipIf(!corpus)('files that people saved', () => {
  it.each(templates)('fills every tag of $name, and no other part', ({ name, bytes, expected }) => {
    const { fields, singleBraces } = compileTemplate(bytes, name);
    expect([fields.toSorted(), singleBraces]).toEqual([expected.fields.toSorted(), expected.syntax === '{tag}']);

    const file = filled(bytes, loops);
    for (const { field, part } of expected.occurrences) {
      const same = expected.occurrences.filter((other) => other.field === field && other.part === part);
      const times = same.reduce((sum, { inLoop }) => sum + (inLoop ? 3 : 1), 0);
      expect(paragraphsOfPart(file, part).join('\n').split(`[${field}]`)).toHaveLength(times + 1);
    }
    expect(textOfPackage(file).replace(/\{\{@.*?\}\}/, '')).not.toMatch(/[{}«»]/);
    const changed = changedParts(bytes, file).filter(
      (part) => expected.syntax !== 'MERGEFIELD' || !part.includes('settings'),
    );
    expect(new Set(changed)).toEqual(new Set(expected.occurrences.map(({ part }) => part)));
  });

  it.each(samples.filter(({ expected }) => !expected))('finds no field in $name', ({ name, bytes }) => {
    expect(compileTemplate(bytes, name)).toMatchObject({ fields: [], notices: [] });
    expect(changedParts(bytes, filled(bytes))).toEqual([]);
  });
});

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  const folder = mkdtempSync(join(tmpdir(), 'octavo-templates-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function faultsOf(name: string, bytes: Uint8Array): string[] {
    writeFileSync(join(folder, name), bytes);
    const { stdout } = spawnSync('ooxml-validator', [join(folder, name)], { encoding: 'utf8' });
    return JSON.parse(stdout).errors.map((error) => error.description);
  }

  it.each(Object.entries(hardTemplates))('finds no fault in %s, with rows or with none', (name, bytes) => {
    for (const data of [
      { rows: rowsOf('1', '2', '3'), text: ' R&D\n<A>\t_x0041_' },
      { rows: [], text: '' },
    ]) {
      expect(faultsOf(name, filled(bytes, data))).toEqual([]);
    }
  });

  it.each(templates)('finds no new fault in $name', ({ name, bytes, expected }) => {
    const values = Object.fromEntries(expected.fields.map((field) => [field, 'R&D\n<A>\t']));
    const faults = faultsOf(name, filled(bytes, { ...loops, ...values }));
    const known = faults.length > 0 ? faultsOf(name, bytes) : [];
    expect(faults.filter((fault) => !fault || !known.includes(fault))).toEqual([]);
  });
});
