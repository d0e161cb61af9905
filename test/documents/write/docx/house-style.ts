import * as Docx from 'docx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { logo } from '../../../support/pictures';

const line = (...children: Docx.ParagraphChild[]) => new Docx.Paragraph({ style: 'a3', children });
const words = (text: string) => line(new Docx.TextRun(text));

const style = (id: string, name: string, properties: string, basedOn = 'a') =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="${basedOn}"/>${properties}</w:style>`;

/** As Chinese Word saves them: ids that say nothing, an indented Normal, and headings that number themselves. */
const styles = [
  '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Georgia" w:eastAsia="楷体" w:hAnsi="Georgia"/></w:rPr></w:rPrDefault></w:docDefaults>',
  '<w:style w:type="paragraph" w:default="1" w:styleId="a"><w:name w:val="Normal"/><w:pPr><w:spacing w:line="360" w:lineRule="auto"/><w:ind w:firstLineChars="200" w:firstLine="480"/></w:pPr><w:rPr><w:sz w:val="24"/></w:rPr></w:style>',
  style(
    '1',
    'heading 1',
    '<w:pPr><w:keepNext/><w:numPr><w:numId w:val="1"/></w:numPr><w:ind w:firstLineChars="0" w:firstLine="0"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/><w:color w:val="7030A0"/><w:sz w:val="36"/></w:rPr>',
  ),
  style(
    '2',
    'heading 2',
    '<w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr><w:outlineLvl w:val="1"/></w:pPr><w:rPr><w:sz w:val="28"/></w:rPr>',
    '1',
  ),
  style('a3', 'header', '<w:pPr><w:jc w:val="center"/></w:pPr><w:rPr><w:sz w:val="18"/></w:rPr>'),
  style('Quote', 'Price quote', '<w:rPr><w:color w:val="00FF00"/></w:rPr>'),
].join('');

const level = (at: number, text: string) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:pStyle w:val="${at + 1}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const numbering = `<w:abstractNum w:abstractNumId="1">${level(0, '%1')}${level(1, '%1.%2')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>`;

/** A company's own A5 file. Whatever must not be lent holds the word SECRET. */
export async function houseStyle(header = words('House header')) {
  const picture = (data: Uint8Array) =>
    new Docx.ImageRun({ type: 'png', data, transformation: { width: 80, height: 40 } });
  const file = new Docx.Document({
    title: 'SECRET title',
    creator: 'SECRET author',
    evenAndOddHeaderAndFooters: true,
    comments: { children: [{ id: 0, author: 'SECRET', children: [words('SECRET comment')] }] },
    footnotes: { 1: { children: [words('SECRET note')] } },
    theme: { fonts: { headings: { latin: 'Garamond' }, body: { latin: 'Georgia' } } },
    sections: [
      {
        properties: {
          titlePage: true,
          page: { size: { width: 8400, height: 11_900 }, margin: { left: 1000, right: 1000 } },
        },
        headers: {
          default: new Docx.Header({ children: [header] }),
          even: new Docx.Header({ children: [words('Even header')] }),
          first: new Docx.Header({
            children: [
              line(
                picture(logo().bytes),
                new Docx.DeletedTextRun({
                  text: 'SECRET old name',
                  id: 1,
                  author: 'SECRET',
                  date: '2026-01-01T00:00:00Z',
                }),
                new Docx.ExternalHyperlink({
                  link: 'https://example.com/?a=1&b=2',
                  children: [new Docx.TextRun('Site')],
                }),
              ),
            ],
          }),
        },
        footers: {
          default: new Docx.Footer({
            children: [line(new Docx.TextRun({ children: ['Page ', Docx.PageNumber.CURRENT] }))],
          }),
        },
        children: [
          words('SECRET body'),
          line(new Docx.FootnoteReferenceRun(1), picture(Buffer.concat([logo().bytes, Buffer.from('SECRET')]))),
        ],
      },
    ],
  });
  const parts = unzipSync(await Docx.Packer.toBuffer(file));
  for (const [name, inside] of Object.entries({ styles, numbering })) {
    const xml = strFromU8(parts[`word/${name}.xml`]).replace(
      new RegExp(`(<w:${name} [^>]*>).*(?=</w:${name}>)`, 's'),
      `$1${inside}`,
    );
    parts[`word/${name}.xml`] = strToU8(xml);
  }
  return { filename: 'house.docx', bytes: zipSync(parts) };
}
