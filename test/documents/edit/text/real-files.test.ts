import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import { describe, expect, it } from 'vitest';
import { writeDocument } from '@/lib/documents/write/write-document';
import { needsProgram, needsSetting } from '../../../support/outside';
import { tempFolder } from '../../../support/temp-folder';
import { gallery } from '../../gallery';
import { partOf } from '../../reopen';
import { changedParts, edited, outline, partsOf } from './edited';

const corpus = needsSetting('OCTAVO_CORPUS');
const theirs = (corpus ? [join(corpus, 'word'), join(corpus, 'slides')] : []).flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /\.(docx|pptx)$/.test(name))
    .map((name) => ({ name, load: async () => readFileSync(join(folder, name)) })),
);
const ours = [
  ['proposal-brand-en', 'docx'],
  ['deck-official-zh', 'pptx'],
].map(([name, format]) => {
  const { document, look } = gallery.find((sample) => sample.name === name);
  return { name: `${name}.${format}`, load: async () => (await writeDocument(document, format, look)).bytes };
});

/** Each paragraph that holds no other, in every part, as another parser reads it. */
function paragraphsOf(bytes, parts = Object.keys(partsOf(bytes))) {
  const all = partsOf(bytes);
  return parts
    .filter(
      (name) =>
        all[name] && /^(?:word\/(?:document|header|footer|footnotes)|ppt\/(?:slides|notesSlides)\/\w+\.xml)/.test(name),
    )
    .flatMap((name) =>
      Array.from(new DOMParser().parseFromString(all[name], 'text/xml').getElementsByTagNameNS('*', 'p')),
    )
    .filter((each) => each.getElementsByTagNameNS('*', 'p').length === 0)
    .map((each) => ({
      xml: String(each),
      text: Array.from(each.getElementsByTagNameNS('*', 't'), (t) => t.textContent).join(''),
    }));
}

/** The paragraphs that went and came, once all the others are shown to be the same and in the same order. */
function difference(before, after) {
  const parts = changedParts(before, after);
  expect(
    parts.filter((name) => /styles|theme\/theme1|settings|Layout|slideMaster|docProps\/(?!core)/.test(name)),
  ).toEqual([]);
  // A title that was replaced whole is replaced among the properties too.
  if (parts.includes('docProps/core.xml')) {
    const [old, made] = [before, after].map((bytes) => partOf(bytes, 'docProps/core.xml').replace(/^.*?\?>\s*/s, ''));
    expect(made).toBe(old.replace(/(?<=<dc:title>)[^<]+/, '新&amp;&lt;词'));
  }
  const [old, made] = [before, after].map((bytes) => paragraphsOf(bytes, parts));
  const start = old.findIndex(({ xml }, at) => xml !== made[at]?.xml);
  const from = start < 0 ? old.length : start;
  let tail = 0;
  while (tail < Math.min(old.length, made.length) - from && old.at(-1 - tail).xml === made.at(-1 - tail).xml) tail++;
  const [went, came] = [old, made].map((list) => list.slice(from, list.length - tail).map(({ text }) => text));
  return { went, came, old, made };
}

async function editsFor(name, bytes) {
  const text = await outline(bytes);
  const lines = Array.from(text.matchAll(/\[(\d+)\] (.*)/g), ([, number, words]) => ({ at: Number(number), words }));
  const plain = lines.filter(({ words }) => !/^(?:title:|section )|\((?:picture|chart|text box)/.test(words));
  const word = /\p{Script=Han}{2}|\b[A-Za-z]{4,}\b/u.exec(
    text.replace(/^.*?(?:: |\] (?!title|section))|^[^[:\n]*$|\(.*/gm, ''),
  )?.[0];
  const rows = text.match(/(?<=row \d+: ).*/g) ?? [];
  const target = plain.at(-1)?.at;
  const isDeck = name.endsWith('pptx');
  return {
    replace: word && { op: 'replace', find: word, with: '新&<词' },
    insert: { op: 'insert', what: isDeck ? 'slide' : 'paragraph', text: 'Added', ...(isDeck && { notes: 'Said' }) },
    rewrite: target && { op: 'rewrite', what: 'paragraph', at: target, text: 'Rewritten' },
    format: target && { op: 'format', what: 'paragraph', at: target, bold: true, color: '123456', align: 'right' },
    remove: target && { op: 'delete', what: 'paragraph', at: target },
    row: rows.length > 0 && { op: 'insert', what: 'row', table: 1, cells: ['Cell'] },
    move: isDeck
      ? { op: 'move', what: 'slide', at: -1, before: 1 }
      : lines.length > 1 && { op: 'move', what: 'paragraph', at: 1, after: -1 },
  };
}

describe('files that people saved, and our own', () => {
  it.each([...theirs, ...ours])('changes only what is asked in $name', async ({ name, load }) => {
    const bytes = await load();
    const edits = await editsFor(name, bytes);
    const made = async (edit) => difference(bytes, (await edited(bytes, edit)).bytes);
    const words = (texts) => texts.filter((text) => /\D/.test(text));

    const inserted = await made(edits.insert);
    expect([inserted.went, inserted.came]).toEqual([[], expect.arrayContaining(['Added'])]);
    if (edits.replace) {
      const { find } = edits.replace;
      const { old, made: now } = await made(edits.replace);
      const pattern = new RegExp(/^\w/.test(find) ? `(?<![A-Za-z])${find}(?![A-Za-z])` : find, 'g');
      expect(now.map(({ text }) => text)).toEqual(old.map(({ text }) => text.replace(pattern, () => '新&<词')));
      expect(now.filter((_, at) => !old[at].text.includes(find))).toEqual(
        old.filter(({ text }) => !text.includes(find)),
      );
      expect(now).not.toEqual(old);
    }
    if (edits.rewrite) {
      const { went, came } = await made(edits.rewrite);
      expect([went.length, came.map((text) => text.trim())]).toEqual([1, ['Rewritten']]);
      expect(await made(edits.format)).toMatchObject({ went, came: went });
      const removed = await made(edits.remove);
      expect([removed.went.join(''), removed.came.join('')]).toEqual([went[0], '']);
    }
    if (edits.row) {
      const { went, came } = await made(edits.row);
      expect([went, words(came)]).toEqual([[], ['Cell']]);
    }
    if (edits.move) {
      const { old, made: now } = await made(edits.move);
      const sorted = (list) =>
        list
          .filter(({ text }) => text)
          .map(({ xml }) => xml)
          .sort();
      expect(sorted(now)).toEqual(sorted(old));
    }
  });
});

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it('finds no new error after edits of every kind', async () => {
    const folder = tempFolder();
    const errorsOf = (name, bytes) => {
      writeFileSync(join(folder, name), bytes);
      return new Promise<string[]>((resolve) =>
        execFile('ooxml-validator', [join(folder, name)], (_, stdout) =>
          resolve(JSON.parse(stdout).errors.map(({ description }) => description)),
        ),
      );
    };
    // The validator takes seconds to start, so it gets one file for each kind of markup that edits must fit into.
    const distinct =
      /^(?:tracked-changes|certificate-textboxes|table-merged|numbered-lists|masters-and-notes|wps-tags)/;
    const waiting = [...theirs.filter(({ name }) => distinct.test(name)), ...ours];
    const check = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [{ name }, bytes] = [next, await next.load()];
        const { format, remove, ...others } = await editsFor(name, bytes);
        const look = {
          italic: true,
          underline: true,
          size: 12,
          font: '宋体',
          color: '123456',
          align: 'justify',
          first_line_indent: 2,
          line_spacing: 1.5,
        };
        const edits = [
          ...Object.values(others),
          { op: 'insert', what: name.endsWith('pptx') ? 'slide' : 'section', title: 'Last', text: 'Words\n- a\n  - b' },
          { op: 'format', what: 'all', ...look },
          remove,
        ];
        const errors = await errorsOf(name, (await edited(bytes, edits.filter(Boolean))).bytes);
        const known = errors.length > 0 ? await errorsOf(name, bytes) : [];
        expect({ name, errors: errors.filter((error) => !known.includes(error)) }).toEqual({ name, errors: [] });
      }
    };
    await Promise.all([check(), check()]);
  }, 300_000);
});
