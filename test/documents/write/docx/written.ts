import { openPackage } from '@/lib/documents/package/open-package';
import { attributeOf } from '@/lib/documents/package/parse-xml';
import { elementsIn, textIn, toXml } from '@/lib/documents/package/xml-tree';
import { readDocx } from '@/lib/documents/read/docx/read-docx';
import type { Block, Document, Heading, Paragraph, Table } from '@/lib/documents/tree';
import { type Look, writeDocument } from '@/lib/documents/write/write-document';

export const heading = (level: Heading['level'], text: string): Heading => ({ type: 'heading', level, text });
export const paragraph = (text: string, look = {}): Paragraph => ({ type: 'paragraph', content: [{ text }], ...look });
export const items = (...texts: string[]) => texts.map((text) => ({ content: [{ text }] }));
export const table = ([titles, ...rows]: string[][], look: Partial<Table> = {}): Table => ({
  type: 'table',
  columns: titles.map((title) => ({ title, align: 'left' })),
  rows,
  ...look,
});

/** Writes a Word file, and gives ways to look inside it. */
export async function written(content: Block[] | Partial<Document>, look: Look = {}) {
  const given = Array.isArray(content) ? { blocks: content } : content;
  const document: Document = { title: '测试', language: 'zh', blocks: [paragraph('正文')], ...given };
  const { bytes, notices } = await writeDocument(document, 'docx', look);
  const file = openPackage({ filename: 'out.docx', bytes }, 'docx');
  const body = file.xml(file.main);
  const having = (root, name: string, test) => elementsIn(root, name).filter(test).map(toXml)[0] ?? '';
  const margin = (side: string, type: string) => {
    const reference = elementsIn(body, `w:${side}Reference`).find((each) => attributeOf(each, 'w:type') === type);
    return file.text(file.relationship(file.main, attributeOf(reference, 'r:id')).target);
  };
  return {
    bytes,
    file,
    notices,
    codes: notices.map(({ code }) => code),
    xml: file.text(file.main),
    margin,
    paragraphWith: (text: string) => having(body, 'w:p', (each) => textIn(each).includes(text)),
    runWith: (text: string) => having(body, 'w:r', (each) => textIn(each).includes(text)),
    style: (id: string) =>
      having(file.xml('word/styles.xml'), 'w:style', (each) => attributeOf(each, 'w:styleId') === id),
    read: async () => (await readDocx({ filename: 'out.docx', bytes })).document,
  };
}
