import { DOMParser } from '@xmldom/xmldom';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const schemas = 'http://schemas.openxmlformats.org';
const office = 'application/vnd.openxmlformats-officedocument';
const shared = `xmlns:r="${schemas}/officeDocument/2006/relationships" xmlns:a="${schemas}/drawingml/2006/main"`;
export const wordNamespaces = `xmlns:w="${schemas}/wordprocessingml/2006/main" ${shared} xmlns:wp="${schemas}/drawingml/2006/wordprocessingDrawing" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" xmlns:mc="${schemas}/markup-compatibility/2006" mc:Ignorable="w14"`;
const slideNamespaces = `xmlns:p="${schemas}/presentationml/2006/main" ${shared}`;

/** Markup as it is, or paragraphs: each plain text, or markup when it starts with `<w:` or `<a:`. */
type Body = string | string[];

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const blocks = (body: Body, toParagraph: (text: string) => string) =>
  [body]
    .flat()
    .map((item) => (/^<[wa]:/.test(item) ? item : toParagraph(item)))
    .join('');

export const run = (text: string, look = '') =>
  `<w:r>${look && `<w:rPr>${look}</w:rPr>`}<w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;
/** Each item is the text of a run, or markup. */
export const paragraph = (...runs: string[]) => `<w:p>${blocks(runs, run)}</w:p>`;
const wordBlocks = (body: Body) => blocks(body, paragraph);
const slideBlocks = (body: Body) => blocks(body, (text) => `<a:p><a:r><a:t>${escaped(text)}</a:t></a:r></a:p>`);

export function table(rows: Body[][]): string {
  const grid = '<w:gridCol w:w="2000"/>'.repeat(rows[0].length);
  const cells = (row: Body[]) => row.map((cell) => `<w:tc>${wordBlocks(cell)}</w:tc>`).join('');
  return `<w:tbl><w:tblPr/><w:tblGrid>${grid}</w:tblGrid>${rows.map((row) => `<w:tr>${cells(row)}</w:tr>`).join('')}</w:tbl>`;
}

function relationships(links: string[][]): string {
  const each = links.map(
    ([type, target]) =>
      `<Relationship Id="${target.replace(/\W/g, '')}" Type="${schemas}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function pack(types: Record<string, string>, parts: Record<string, string>): Buffer {
  const overrides = Object.entries(types).map(
    ([name, type]) => `<Override PartName="/${name}" ContentType="${office}.${type}+xml"/>`,
  );
  const all = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', Object.keys(types)[0]]]),
    ...parts,
  };
  const files = Object.entries(all).map(([name, xml]) => [
    name,
    strToU8(`<?xml version="1.0" encoding="UTF-8"?>${xml}`),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files), { mtime: new Date(2020, 0) }));
}

/** `parts` adds other files to the package, or replaces them. */
export function docxTemplate(body: Body, more: { header?: Body; footer?: Body; parts?: Record<string, string> } = {}) {
  const types = { 'word/document.xml': 'wordprocessingml.document.main' };
  const parts = {};
  const links = [];
  let references = '';
  for (const [kind, root] of Object.entries({ header: 'w:hdr', footer: 'w:ftr' })) {
    if (more[kind] === undefined) continue;
    types[`word/${kind}1.xml`] = `wordprocessingml.${kind}`;
    parts[`word/${kind}1.xml`] = `<${root} ${wordNamespaces}>${wordBlocks(more[kind])}</${root}>`;
    links.push([kind, `${kind}1.xml`]);
    references += `<w:${kind}Reference w:type="default" r:id="${kind}1xml"/>`;
  }
  return pack(types, {
    'word/document.xml': `<w:document ${wordNamespaces}><w:body>${wordBlocks(body)}<w:sectPr>${references}<w:pgSz w:w="11906" w:h="16838"/></w:sectPr></w:body></w:document>`,
    'word/_rels/document.xml.rels': relationships(links),
    ...parts,
    ...more.parts,
  });
}

const box = '<a:off x="500000" y="500000"/><a:ext cx="8000000" cy="3000000"/>';
const shapes = (inside: string) =>
  `<p:cSld><p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${inside}</p:spTree></p:cSld>`;

function slideShape(slide: Body | { table: Body[][] }): string {
  if (typeof slide === 'string' || Array.isArray(slide)) {
    return `<p:sp><p:nvSpPr><p:cNvPr id="2" name="Text"/><p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr><a:xfrm>${box}</a:xfrm></p:spPr><p:txBody><a:bodyPr/>${slideBlocks(slide)}</p:txBody></p:sp>`;
  }
  const cell = (body: Body) => `<a:tc><a:txBody><a:bodyPr/>${slideBlocks(body)}</a:txBody></a:tc>`;
  const rows = slide.table.map((row) => `<a:tr h="400000">${row.map(cell).join('')}</a:tr>`);
  const grid = '<a:gridCol w="2000000"/>'.repeat(slide.table[0].length);
  return `<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="2" name="Table"/><p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr><p:xfrm>${box}</p:xfrm><a:graphic><a:graphicData uri="${schemas}/drawingml/2006/table"><a:tbl><a:tblGrid>${grid}</a:tblGrid>${rows.join('')}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>`;
}

/** One argument a slide: the paragraphs of its text box, or the rows of its table. */
export function pptxTemplate(...slides: (Body | { table: Body[][] })[]): Buffer {
  const accents = [1, 2, 3, 4, 5, 6].map((n) => `accent${n}="accent${n}"`).join(' ');
  const types = {
    'ppt/presentation.xml': 'presentationml.presentation.main',
    'ppt/master.xml': 'presentationml.slideMaster',
    'ppt/layout.xml': 'presentationml.slideLayout',
  };
  const ids = slides.map((_, index) => `<p:sldId id="${256 + index}" r:id="slidesslide${index + 1}xml"/>`);
  const parts = {
    'ppt/presentation.xml': `<p:presentation ${slideNamespaces}><p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="masterxml"/></p:sldMasterIdLst><p:sldIdLst>${ids.join('')}</p:sldIdLst><p:sldSz cx="9144000" cy="6858000"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationships([
      ['slideMaster', 'master.xml'],
      ...slides.map((_, index) => ['slide', `slides/slide${index + 1}.xml`]),
    ]),
    'ppt/master.xml': `<p:sldMaster ${slideNamespaces}>${shapes('')}<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" ${accents} hlink="hlink" folHlink="folHlink"/><p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="layoutxml"/></p:sldLayoutIdLst></p:sldMaster>`,
    'ppt/_rels/master.xml.rels': relationships([['slideLayout', 'layout.xml']]),
    'ppt/layout.xml': `<p:sldLayout ${slideNamespaces}>${shapes('')}</p:sldLayout>`,
    'ppt/_rels/layout.xml.rels': relationships([['slideMaster', 'master.xml']]),
  };
  for (const [index, slide] of slides.entries()) {
    types[`ppt/slides/slide${index + 1}.xml`] = 'presentationml.slide';
    parts[`ppt/slides/slide${index + 1}.xml`] = `<p:sld ${slideNamespaces}>${shapes(slideShape(slide))}</p:sld>`;
    parts[`ppt/slides/_rels/slide${index + 1}.xml.rels`] = relationships([['slideLayout', '../layout.xml']]);
  }
  return pack(types, parts);
}

export const xmlOfPart = (bytes: Uint8Array, name = 'word/document.xml') => strFromU8(unzipSync(bytes)[name]);

/** The text of each paragraph of one part, with its line breaks and tabs. Throws on XML that is not well formed. */
export function paragraphsOfPart(bytes: Uint8Array, name = 'word/document.xml'): string[] {
  const onError = (_, message) => {
    if (!message.includes('replacement character')) throw new Error(`${name}: ${message}`);
  };
  const parser = new DOMParser({ onError, normalizeLineEndings: (xml) => xml.replace(/\r\n?/g, '\n') });
  const read = (node): string => {
    if (node.localName === 't') return node.textContent;
    if (node.localName === 'br') return '\n';
    if (node.localName === 'tab') return '\t';
    return ['p', 'pPr'].includes(node.localName) ? '' : inside(node);
  };
  const inside = (node) => Array.from(node.childNodes ?? [], read).join('');
  return Array.from(
    parser.parseFromString(xmlOfPart(bytes, name), 'text/xml').getElementsByTagNameNS('*', 'p'),
    inside,
  );
}

/** The paragraphs of every part, one a line, with the parts in the order of their names. */
export function textOfPackage(bytes: Uint8Array): string {
  const names = Object.keys(unzipSync(bytes)).filter((name) => name.endsWith('.xml'));
  return names
    .sort()
    .flatMap((name) => paragraphsOfPart(bytes, name))
    .join('\n');
}
