import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { documentEditSchema } from '@/lib/core/document-edit';
import { docxEditor } from '@/lib/documents/edit/docx/docx-editor';
import { pptxEditor } from '@/lib/documents/edit/pptx/pptx-editor';

export function partsOf(bytes): Record<string, string> {
  const parts = Object.entries(unzipSync(bytes)).filter(([name]) => !name.endsWith('/'));
  return Object.fromEntries(parts.map(([name, part]) => [name, strFromU8(part, !/\.(xml|rels)$/.test(name))]));
}

function open(bytes) {
  const isWord = 'word/document.xml' in unzipSync(bytes);
  return { editor: isWord ? docxEditor : pptxEditor, file: { filename: isWord ? 'a.docx' : 'a.pptx', bytes } };
}

export function outline(bytes) {
  const { editor, file } = open(bytes);
  return editor.outline(file, { language: 'en' });
}

/** Makes edits that must leave no fault. */
export async function edited(bytes, edits, language = 'en') {
  const { editor, file } = open(bytes);
  const result = await editor.apply(file, documentEditSchema.array().parse([edits].flat()), { language });
  expect(result.faults).toEqual([]);
  const parts = partsOf(result.bytes);
  return { ...result, parts, xml: parts['word/document.xml'], codes: result.notices.map(({ code }) => code) };
}

export function changedParts(before, after): string[] {
  const [old, made] = [partsOf(before), partsOf(after)];
  return Object.keys({ ...old, ...made })
    .filter((name) => old[name] !== made[name])
    .sort();
}
