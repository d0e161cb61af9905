import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const namespaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="${office}" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"`;
const roots = { header: 'hdr', footer: 'ftr' };

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
export const field = (...pieces) =>
  `<w:r><w:fldChar w:fldCharType="begin"/></w:r>${pieces.map((piece) => `<w:r><w:instrText xml:space="preserve">${piece}</w:instrText></w:r>`).join('')}<w:r><w:fldChar w:fldCharType="separate"/></w:r>${run('1')}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
export const section = (before = '', after = '') =>
  `<w:sectPr>${before}<w:pgSz w:w="8400" w:h="6000"/><w:pgMar w:top="1000" w:right="700" w:bottom="1000" w:left="700" w:header="400" w:footer="400" w:gutter="0"/>${after}</w:sectPr>`;
export const table = (...rows) =>
  `<w:tbl><w:tblPr><w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>${rows[0].map(() => '<w:gridCol w:w="2000"/>').join('')}</w:tblGrid>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

/** A small Word file. Each part's relationship has the part's kind as its id. */
export function wordFile(body, parts = {}, links = '') {
  const type = (name, kind) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml"/>`;
  const link = (kind, target) => `<Relationship Id="${kind}" Type="${office}/${kind}" Target="${target}.xml"/>`;
  const list = (items) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items}</Relationships>`;
  const kinds = Object.keys(parts);
  const files = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${type('document', 'document.main')}${kinds.map((kind) => type(kind, kind)).join('')}</Types>`,
    '_rels/.rels': list(link('officeDocument', 'word/document')),
    'word/_rels/document.xml.rels': list(kinds.map((kind) => link(kind, kind)).join('') + links),
    'word/document.xml': `<w:document ${namespaces}><w:body>${body}</w:body></w:document>`,
  };
  for (const kind of kinds) {
    const root = `w:${roots[kind] ?? kind}`;
    files[`word/${kind}.xml`] = `<${root} ${namespaces}>${parts[kind]}</${root}>`;
  }
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, xml]) => [name, strToU8(`<?xml version="1.0" encoding="UTF-8"?>${xml}`)]),
    ),
  );
}

const level = (text, style = '') =>
  `<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/>${style}<w:lvlText w:val="${text}"/></w:lvl>`;
const item = (text) => paragraph(run(text), '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
const clause = (runs) => paragraph(runs, '<w:pStyle w:val="Clause"/>');
const raised = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>';
const noted = (id) => `<w:r>${raised}<w:footnoteReference w:id="${id}"/></w:r>`;
const note = (id, text) =>
  `<w:footnote w:id="${id}">${paragraph(`<w:r>${raised}<w:footnoteRef/></w:r>${run(text)}`)}</w:footnote>`;

/** Two sections, of which only the second has a header, and a table at the very end. */
export function letterTo(name, extraPages = 0) {
  const body = [
    `<w:p w14:paraId="0000AAAA"><w:commentRangeStart w:id="1"/>${run(`Dear ${name}`)}<w:commentRangeEnd w:id="1"/><w:r><w:commentReference w:id="1"/></w:r>${noted(2)}</w:p>`,
    clause(run('Terms')),
    item('First'),
    item('Second'),
    paragraph(run('Figure ') + field(' SEQ Figure ')),
    paragraph(
      run('Pay is on page ') + field(' PAGEREF p', 'ay \\h '),
      section('<w:footerReference w:type="default" r:id="footer"/><w:type w:val="continuous"/>'),
    ),
    ...Array(extraPages).fill(paragraph(`${run('Annex')}<w:r><w:br w:type="page"/></w:r>`)),
    clause(`<w:bookmarkStart w:id="0" w:name="pay"/>${run('Pay')}<w:bookmarkEnd w:id="0"/>${noted(3)}`),
    item('Third'),
    table(['Signed', name]),
    section('<w:headerReference w:type="default" r:id="header"/>'),
  ];
  return wordFile(body.join(''), {
    header: paragraph(run(`Header of ${name}`)),
    footer: paragraph(run('Page ') + field('PAGE') + run(' of ') + field(' NUM', 'PAGES ')),
    styles:
      '<w:style w:type="paragraph" w:styleId="Clause"><w:name w:val="Clause"/><w:pPr><w:numPr><w:numId w:val="2"/></w:numPr><w:ind w:left="900"/></w:pPr></w:style>',
    numbering: `<w:abstractNum w:abstractNumId="0">${level('%1.')}</w:abstractNum><w:abstractNum w:abstractNumId="1">${level('Clause %1', '<w:pStyle w:val="Clause"/>')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>`,
    footnotes: `<w:footnote w:type="separator" w:id="0"><w:p/></w:footnote><w:footnote w:type="continuationSeparator" w:id="1"><w:p/></w:footnote>${note(2, ` About ${name}`)}${note(3, ` Paid to ${name}`)}`,
    comments: `<w:comment w:id="1" w:author="A">${paragraph(run(`Ask ${name}`))}</w:comment>`,
  });
}

export async function* inTurn(files) {
  yield* files;
}

export function partsOf(bytes) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
}
