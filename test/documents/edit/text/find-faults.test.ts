import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { openWord } from '@/lib/documents/edit/docx/docx-editor';
import { openSlides } from '@/lib/documents/edit/pptx/pptx-editor';
import { findFaults } from '@/lib/documents/edit/text/find-faults';
import { makeEdits } from '@/lib/documents/edit/text/make-edits';
import { docxTemplate, paragraph, pptxTemplate, table } from '../../../support/templates';

function faultsAfter(open, bytes, edits, part, from, to) {
  const editing = open({ filename: 'a', bytes }, { language: 'en' });
  const result = makeEdits(editing, bytes, edits);
  expect(result.faults).toEqual([]);
  const parts = unzipSync(result.bytes);
  const spoilt = strFromU8(parts[part]).replace(from, to);
  expect(spoilt).not.toBe(strFromU8(parts[part]));
  return findFaults(editing.content.draft, bytes, zipSync({ ...parts, [part]: strToU8(spoilt) })).join('\n');
}

describe('verifying a result that was spoilt', () => {
  const word = docxTemplate(['One', 'Two', 'Three', 'Four', table([['a'], ['b']]), 'Five', 'Six'], { header: 'Top' });
  const edits = [
    { op: 'replace', find: 'One', with: 'First' },
    { op: 'format', what: 'paragraph', at: 2, bold: true },
    { op: 'delete', what: 'paragraph', at: 5 },
  ];
  const [three, four] = [paragraph('Three'), paragraph('Four')];

  it.each([
    ['a replacement that is missing', 'document', 'First', 'One', 'Edit 1 does not show'],
    ['formatting that is missing', 'document', /<w:b\/>/g, '', 'Edit 2 does not show'],
    ['a deleted paragraph that is back', 'document', '</w:tbl>', `</w:tbl>${paragraph('Five')}`, 'no edit asked for'],
    ['another paragraph’s text', 'document', 'Three', 'Tree', 'changed near “Three”'],
    [
      'another paragraph’s look',
      'document',
      three,
      three.replace('<w:r>', '<w:r><w:rPr><w:i/></w:rPr>'),
      'near “Three”',
    ],
    ['paragraphs in another order', 'document', three + four, four + three, 'near “Three”'],
    ['a lost row', 'document', /<w:tr>.*?<\/w:tr>/, '', 'near “a”'],
    ['another page size', 'document', '11906', '11000', 'w:pgSz'],
    ['another part', 'header1', 'Top', 'Tip', 'word/header1.xml changed'],
    ['broken markup', 'document', '</w:body>', '', 'not well-formed'],
  ])('catches %s', (_, part, from, to, fault) => {
    expect(faultsAfter(openWord, word, edits, `word/${part}.xml`, from, to)).toContain(fault);
  });

  it.each([
    ['a slide that did not move', 'presentation', /(<p:sldId [^>]*>)(<p:sldId [^>]*>)/, '$2$1', 'Edit 1 does not show'],
    ['a changed slide', 'slides/slide2', '>B<', '>X<', 'slide2.xml changed'],
    ['a new slide without its text', 'slides/slide4', '>D<', '><', 'Edit 2 does not show'],
    ['an id used twice', 'presentation', 'id="259"', 'id="256"', 'two slides with the id 256'],
  ])('catches %s', (_, part, from, to, fault) => {
    const changes = [
      { op: 'move', what: 'slide', at: 3, before: 1 },
      { op: 'insert', what: 'slide', title: 'D' },
    ];
    expect(faultsAfter(openSlides, pptxTemplate('A', 'B', 'C'), changes, `ppt/${part}.xml`, from, to)).toContain(fault);
  });
});
