import { docxTemplate, paragraph, pptxTemplate, run, table } from '../../support/templates';
import { textBox, tracked, wordField } from './filled';

const drawing =
  '<w:r><w:drawing><wp:inline><wp:extent cx="1" cy="1"/><wp:docPr id="100001" name="d"/><a:graphic><a:graphicData uri="u"/></a:graphic></wp:inline></w:drawing></w:r>';
const control = (id: number, inside: string) =>
  `<w:sdt><w:sdtPr><w:id w:val="${id}"/></w:sdtPr><w:sdtContent>${inside}</w:sdtContent></w:sdt>`;

export const repeatedIds = docxTemplate([
  '{{#rows}}',
  `<w:p w14:paraId="0000000A"><w:bookmarkStart w:id="1" w:name="b"/>${tracked('ins', 2, run('{{n}}'))}<w:bookmarkEnd w:id="1"/>${drawing}${control(5, run('c'))}${textBox(paragraph('{{n}}'))}</w:p>`,
  '{{/rows}}',
]);

const awkwardSections = docxTemplate(
  [
    paragraph(tracked('ins', 1, run('a{{#rows}}b')), control(2, run('{{n}}{{/rows}}d', '<w:b/>'))),
    control(3, paragraph('kept') + paragraph('{{#rows}}') + paragraph('{{n}}')),
    '{{/rows}}',
    'a{{#rows}}b',
    'c{{/rows}}d',
    table([[['{{#rows}}', table([['{{n}}']]), '{{/rows}}'], '{{#rows}}{{n}}{{/rows}}']]),
    paragraph(wordField(['MERGEFIELD text \\b "to "'])),
    table([['{{#rows}}{{n}}', '{{text}}{{/rows}}']]),
  ],
  { header: ['{{#rows}}{{n}}{{/rows}}'] },
);

const deck = pptxTemplate(
  ['{{#rows}}{{text}}{{/rows}}'],
  '<a:p><a:r><a:rPr b="1"/><a:t>a{{#rows}}</a:t></a:r><a:r><a:t>{{text}}{{/rows}}</a:t></a:r><a:endParaRPr/></a:p>',
  ['a{{#rows}}b', 'c', '{{/rows}}'],
  { table: [['{{#rows}}', '{{n}}{{/rows}}']] },
);

export const hardTemplates = { 'ids.docx': repeatedIds, 'sections.docx': awkwardSections, 'deck.pptx': deck };
