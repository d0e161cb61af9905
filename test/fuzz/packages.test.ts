import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFile } from '@/lib/documents/read/read-file';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { readTable } from '@/lib/tables/read/read-table';
import { fileOf } from '../support/files';
import { fuzz } from './fuzzing';

const markdown = `# Terms\n\nFor **{{name}}**, see [this](https://example.com).\n\n1. One\n   - Two\n\n| Item | Cost |\n|-|-|\n| Desk | 1,200 |\n| Lamp | 80 |`;
const values = [
  '',
  '0',
  '-1',
  '1.5',
  '255',
  '99999999',
  '4294967296',
  '1e99',
  'x',
  'XFD1048576',
  'A1:XFD1048576',
  '&#99999999;',
];

/** Ours, and in a long run those of other programs too. */
async function samplesOf(format: string): Promise<Uint8Array[]> {
  const corpus = process.env.OCTAVO_FUZZ && process.env.OCTAVO_CORPUS;
  const names = corpus ? readdirSync(corpus, { recursive: true, encoding: 'utf8' }) : [];
  const others = names
    .filter((name) => name.endsWith(`.${format}`))
    .map((name) => readFileSync(join(corpus ?? '', name)));
  return [await fileOf(format, markdown), ...others.filter((bytes) => bytes[0] === 0x50 && bytes.length < 1e5)];
}

const change = fc.record({
  kind: fc.constantFrom('value', 'value', 'value', 'text', 'drop', 'double', 'rename'),
  at: fc.nat(),
  value: fc.constantFrom(...values),
});
type Change = typeof change extends fc.Arbitrary<infer T> ? T : never;

/** Most changes leave the XML well formed, so that they reach the reader behind the parser. */
function changed(xml: string, { kind, at, value }: Change): string {
  const element = /<([\w:]+)[^<>]*\/>|<([\w:]+)[^<>]*>[^<]*<\/\2>/g;
  const pattern = {
    value: /(?<==")[^"]*/g,
    text: /(?<=>)[^<]+/g,
    drop: element,
    double: element,
    rename: /(?<=\s)[\w:]+(?==")/g,
  }[kind];
  const found = [...xml.matchAll(pattern)];
  const match = found[at % found.length];
  if (!match) return xml;
  const put = { value, text: value, drop: '', double: match[0].repeat(2), rename: 'other' }[kind];
  return xml.slice(0, match.index) + put + xml.slice(match.index + match[0].length);
}

function withChangedPart(sample: Uint8Array, which: number, changes: Change[]): Uint8Array {
  const parts = unzipSync(sample);
  const names = Object.keys(parts).filter(
    (name) => /\.(?:xml|rels)$/.test(name) && !/theme|docProps|Layout|ettings/.test(name),
  );
  const main = names.filter((name) => /(?:document|slide\d+|sheet\d+)\.xml$/.test(name));
  const name = which % 2 ? names[(which >> 1) % names.length] : main[(which >> 1) % main.length];
  const xml = changes.reduce(changed, Buffer.from(parts[name]).toString());
  return zipSync({ ...parts, [name]: Buffer.from(xml) }, { level: 0 });
}

async function readEveryWay(filename: string, bytes: Uint8Array): Promise<void> {
  const other = async () =>
    filename.endsWith('.xlsx') ? readTable(bytes, filename) : compileTemplate(bytes, filename);
  await readFile({ filename, bytes });
  await other();
}

describe.each(['docx', 'pptx', 'xlsx'])('a .%s file is read or refused clearly', (format) => {
  it('when its markup is changed', async () => {
    const samples = await samplesOf(format);
    const input = fc.tuple(fc.nat(samples.length - 1), fc.nat(), fc.array(change, { minLength: 1, maxLength: 6 }));
    const done = await fuzz(input, 25, ([sample, which, changes]) =>
      readEveryWay(`a.${format}`, withChangedPart(samples[sample], which, changes)),
    );
    expect(done).toBeGreaterThan(0);
  });

  it('when bytes of its ZIP records are changed', async () => {
    const [sample] = await samplesOf(format);
    // The directory is at the end.
    const input = fc.array(fc.tuple(fc.nat(900), fc.constantFrom(0, 1, 8, 127, 255)), { minLength: 1, maxLength: 4 });
    const done = await fuzz(input, 20, (changes) => {
      const bytes = Buffer.from(sample);
      for (const [back, byte] of changes) bytes[bytes.length - 1 - back] = byte;
      return readEveryWay(`a.${format}`, bytes);
    });
    expect(done).toBeGreaterThan(0);
  });
});
