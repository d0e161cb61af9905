import { describe, expect, it } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { docxTemplate, paragraph, run, textOfPackage, wordNamespaces, xmlOfPart } from '../../support/templates';
import { filled, wordField } from './filled';

const compile = (field: string) => compileTemplate(docxTemplate(paragraph(field)), 'letter.docx');

describe('a MERGEFIELD', () => {
  it('becomes plain text in the look of its result, in either form', () => {
    const simple = `<w:fldSimple w:instr=" MERGEFIELD &quot;last name&quot; ">${run('«x»', '<w:i/>')}</w:fldSimple>`;
    const split = wordField([' MERGE', 'FIELD 姓', '名 \\* MERGEFORMAT'], run('«', '<w:b/>') + run('姓名»'));
    const file = filled(docxTemplate(paragraph(simple, ' {x} ', split)));
    expect(xmlOfPart(file)).toContain(paragraph(run('[last name]', '<w:i/>'), ' {x} ', run('[姓名]', '<w:b/>')));
  });

  it('is filled when it has no result yet', () => {
    const body = paragraph('<w:fldSimple w:instr="MERGEFIELD a"/>', wordField(['mergefield b']));
    expect(textOfPackage(filled(docxTemplate(body)))).toBe('[a][b]');
  });

  it.each([
    ['\\@ "yyyy年M月d日"', 'date', 'yyyy年m月d日'],
    ['\\@"dddd, d MMMM \'at\' h:mm am/pm"', 'date', 'dddd, d mmmm "at" h:mm AM/PM'],
    ['\\@ "HH:mm:ss"', 'date', 'hh:mm:ss'],
    ['\\# #,##0.00', 'number', '#,##0.00'],
    ['\\# "$,0.00;($,0.00)"', 'number', '$#,##0.00;($#,##0.00)'],
    ['\\# "0.0 \'days\'"', 'number', '0.0 "days"'],
  ])('reads %s as an Excel code', (switches, type, code) => {
    expect(compile(wordField([`MERGEFIELD a ${switches}`])).scope.slots).toEqual([
      { field: 'a', formats: [{ type, code }] },
    ]);
  });

  it('shows its words before and after only when there is a value', () => {
    const template = docxTemplate(paragraph('Dear ', wordField(['MERGEFIELD title \\b "(" \\f ") "']), 'Lee'));
    expect(['Dr', ''].map((title) => textOfPackage(filled(template, { title })))).toEqual([
      'Dear (Dr) Lee',
      'Dear Lee',
    ]);
  });

  it.each([
    [['MERGEFIELD a \\* Upper'], 'the switch \\* Upper'],
    [['MERGEFIELD a \\# 0%'], 'the switch \\# 0%'],
    [['MERGEFIELD a \\@ "yyyy-mm-dd"'], 'the switch \\@ yyyy-mm-dd'],
    [['MERGEFIELD a \\@ "EEEE年O月A日"'], 'the switch \\@'],
    [['MERGEFIELD first name'], 'the word "name"'],
    [['IF ', wordField(['MERGEFIELD sex'], run('«sex»')), ' = "M" "Mr" "Ms"'], 'is inside the field IF'],
    [['NEXT'], "only in Word's own mail merge"],
    [['GREETINGLINE \\f "x"'], "only in Word's own mail merge"],
  ])('is refused when %j would not give what Word gives', (instruction, message) => {
    expect(() => compile(wordField(instruction, run('old')))).toThrow(message);
  });

  it('leaves no link to the old data source', () => {
    const parts = {
      'word/settings.xml': `<w:settings ${wordNamespaces}><w:zoom w:percent="90"/><w:mailMerge><w:dataSource r:id="s"/></w:mailMerge></w:settings>`,
      'word/_rels/settings.xml.rels':
        '<Relationships><Relationship Id="s" Type="x/mailMergeSource" Target="staff.xlsx"/></Relationships>',
    };
    const file = filled(docxTemplate(paragraph(wordField(['MERGEFIELD a'])), { parts }));
    expect(xmlOfPart(file, 'word/settings.xml')).toMatch(/<w:zoom w:percent="90"\/><\/w:settings>/);
    expect(xmlOfPart(file, 'word/_rels/settings.xml.rels')).not.toContain('staff.xlsx');
  });
});

describe('a value that Word would overwrite', () => {
  it('is taken out of its DATE field, while other fields stay', () => {
    const body = paragraph(
      wordField(['DATE'], run('{{day}}')),
      wordField(['PAGE'], run('1')),
      wordField(['HYPERLINK "x"'], run('{{a}}')),
    );
    const file = filled(docxTemplate(body));
    expect(xmlOfPart(file).match(/DATE|PAGE|HYPERLINK/g)).toEqual(['PAGE', 'HYPERLINK']);
    expect(textOfPackage(file)).toBe('[day]1[a]');
  });

  it('is no longer bound to stored data', () => {
    const control = `<w:sdt><w:sdtPr><w:dataBinding w:xpath="/a"/></w:sdtPr><w:sdtContent>${run('{{a}}')}</w:sdtContent></w:sdt>`;
    expect(xmlOfPart(filled(docxTemplate(paragraph(control))))).toContain('<w:sdtPr/>');
  });
});
