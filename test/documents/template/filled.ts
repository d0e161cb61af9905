import { expect } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import type { Content, Scope } from '@/lib/documents/template/scope';
import { verifyFilled } from '@/lib/documents/template/verify-filled';

/** A list repeats a section. A field that the data lacks is shown as its name in square brackets. */
export function contentOf({ slots, sections }: Scope, data = {}): Content {
  const read = (field) => (Object.hasOwn(data, field) ? data[field] : `[${field}]`);
  return {
    values: slots.map(({ field }) => read(field)),
    sections: sections.map(({ field, inverted, body }) => {
      const rows = Array.isArray(read(field)) ? read(field) : read(field) ? [{}] : [];
      const times = !inverted ? rows : rows.length > 0 ? [] : [{}];
      return times.map((row) => contentOf(body, { ...data, ...row }));
    }),
  };
}

/** Fills a template, and expects the verifier to pass the result. */
export function filled(bytes: Uint8Array, data = {}): Buffer {
  const template = compileTemplate(bytes, 'template');
  const content = contentOf(template.scope, data);
  const file = fillTemplate(template, content);
  expect(verifyFilled(template, content, file)).toBeNull();
  return file;
}

export const rowsOf = (...names: string[]) => names.map((n) => ({ n }));

const fieldChar = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

/** One of Word's fields. Each piece of its instruction is a run, or else the markup of an inner field. */
export function wordField(instruction: string[], result?: string): string {
  const code = instruction.map((piece) =>
    piece.startsWith('<') ? piece : `<w:r><w:instrText xml:space="preserve">${piece}</w:instrText></w:r>`,
  );
  return fieldChar('begin') + code.join('') + (result ? fieldChar('separate') + result : '') + fieldChar('end');
}

export const textBox = (inside: string) =>
  `<w:r><w:pict><v:shape id="box" style="width:90pt;height:40pt"><v:textbox><w:txbxContent>${inside}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`;

export const tracked = (name: string, id: number, inside: string) =>
  `<w:${name} w:id="${id}" w:author="A">${inside}</w:${name}>`;
