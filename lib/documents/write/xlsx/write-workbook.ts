import { OctavoError } from '@/lib/core/errors';
import type { Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { declaration, escapeAttribute, escapeText } from '../../package/xml-tree';
import { somePlaces } from '../../read/count-losses';
import type { Theme } from '../../themes/theme';
import { cleanText } from '../clean-document';
import type { Written } from '../writer';
import { type Calculated, calculateCells } from './calculate-cells';
import { createPackage } from './create-package';
import { createStyles } from './create-styles';
import { listOf, numbering, schemas, spreadsheetPart } from './markup';
import { nameSheets } from './name-sheets';
import { looksOf } from './roles';
import { sheetXml } from './sheet-xml';
import type { Workbook } from './workbook';
import type { Writing } from './writing';

const mainPath = 'xl/workbook.xml';

export function writeWorkbook(given: Workbook, theme: Theme): Written {
  const active = given.sheets.findIndex(({ hidden }) => !hidden);
  if (active < 0) throw new OctavoError('invalid_input', 'A workbook needs at least one sheet that is not hidden.');
  const names = nameSheets(
    given.sheets.map(({ name }) => name),
    given.language,
  );
  const wishes = given.sheets.map(({ name }) => name.toLowerCase());
  // Of two sheets that wish for one name, the first is the one that formulas and links mean.
  const sheets = given.sheets.map((sheet, at) =>
    wishes.indexOf(sheet.name.toLowerCase()) === at ? sheet : { ...sheet, name: names[at] ?? '' },
  );
  const workbook = { ...given, sheets };
  const renamed = new Map(sheets.map(({ name }, at) => [name.toLowerCase(), names[at] ?? name]));
  const { valueIn, unknown } = calculateCells(workbook);
  const looks = looksOf(theme);
  const strings = numbering();
  const writing: Writing = {
    workbook,
    theme,
    looks,
    styles: createStyles(looks, theme),
    parts: createPackage(),
    stringId: strings.idOf,
    valueIn,
    nameOf: (sheet) => renamed.get(sheet.toLowerCase()) ?? missingSheet(sheet),
    cut: [],
    tall: [],
  };
  const { parts } = writing;

  const defined: string[] = [];
  const listed = sheets.map((sheet, at) => {
    const path = `xl/worksheets/sheet${at + 1}.xml`;
    const written = sheetXml(sheet, path, at === active, writing);
    for (const [name, range] of Object.entries(written.names)) {
      const hidden = name === '_FilterDatabase' ? ' hidden="1"' : '';
      defined.push(
        `<definedName name="_xlnm.${name}" localSheetId="${at}"${hidden}>${escapeText(range)}</definedName>`,
      );
    }
    const link = parts.add(mainPath, 'worksheet', path, written.xml);
    return `<sheet name="${escapeAttribute(names[at] ?? '')}" sheetId="${at + 1}"${sheet.hidden ? ' state="hidden"' : ''} r:id="${link}"/>`;
  });
  const items = strings.all().map((string) => `<si>${string}</si>`);
  parts.add(mainPath, 'sharedStrings', 'xl/sharedStrings.xml', spreadsheetPart('sst', items.join('')));
  parts.add(mainPath, 'styles', 'xl/styles.xml', writing.styles.xml());
  const main = [
    `<workbookPr${workbook.date1904 ? ' date1904="1"' : ''}/><bookViews><workbookView activeTab="${active}"/></bookViews>`,
    `<sheets>${listed.join('')}</sheets>${listOf('definedNames', defined, { isCounted: false })}`,
    `<calcPr calcId="191029"${unknown.length > 0 ? ' fullCalcOnLoad="1"' : ''}/>`,
  ];
  parts.add('', 'officeDocument', mainPath, spreadsheetPart('workbook', main.join('')));
  parts.add('', 'core', 'docProps/core.xml', propertiesXml(workbook));
  return { bytes: parts.zip(), notices: noticesOf(writing, unknown) };
}

function missingSheet(name: string): never {
  throw new OctavoError('invalid_input', `A formula, link or chart refers to "${name}", and no sheet has that name.`);
}

function propertiesXml({ title = '', language }: Workbook): string {
  return `${declaration}<cp:coreProperties xmlns:cp="${schemas}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>${escapeText(cleanText(title))}</dc:title><dc:language>${{ zh: 'zh-CN', en: 'en' }[language]}</dc:language></cp:coreProperties>`;
}

function noticesOf({ workbook: { language }, cut, tall }: Writing, unknown: Calculated['unknown']): Notice[] {
  const notice = (code: string, places: string[], message: (where: string) => Phrase) =>
    places.length > 0 ? [{ code, message: message(somePlaces(places)[language])[language] }] : [];
  return [
    ...notice('lost_text', cut, (where) => ({
      zh: `Excel 的单元格最多容纳 32,767 个字符，${where} 中超出的文字已截去。如需全文，请改用 Word。`,
      en: `An Excel cell holds 32,767 characters, so the text in ${where} was cut short. Use Word to keep all of it.`,
    })),
    ...notice('tall_rows', tall, (where) => ({
      zh: `${where} 的文字超出了 Excel 的最大行高。内容完整，但需选中单元格才能看全。`,
      en: `The text in ${where} is taller than an Excel row can be. All of it is there; select the cell to read the rest.`,
    })),
    ...notice(
      'uncomputed_formulas',
      unknown.map(({ place }) => place),
      (where) => ({
        zh: `${where} 的公式未保存计算结果：Excel 打开时会计算，预览中则显示为空。`,
        en: `The formulas in ${where} have no stored result: Excel calculates them on opening, and a preview shows them empty. ${unknown[0]?.reason}`,
      }),
    ),
  ];
}
