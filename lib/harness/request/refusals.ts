import { mainObject } from './main-object';

// Each pattern is tied to what the request is for, so that a guide to spreadsheets is no spreadsheet.
const beyondOctavo: { what: string; request?: RegExp; object?: RegExp }[] = [
  {
    what: 'convert a file as it stands',
    request:
      /^(?:please )?convert\b.*\b(?:to|into) (?:an? )?(?:pdf|word|docx|pptx|excel|xlsx|csv|markdown)\W*$|^[^，写]*转换?[成为] ?(?:pdf|word|docx|excel|xlsx|csv|markdown)(?: ?(?:格式|文件|文档))?[。！]?$/i,
  },
  {
    what: 'write spreadsheets',
    object: /(?:excel|xlsx)(?: ?(?:file|sheet|表格?|文件))?$|(?:spreadsheet|workbook|电子表格)$/i,
  },
  {
    what: 'send messages',
    request: /^(?:please )?(?:send|e-?mail) (?:this|it|an? (?:e-?mail|message))\b|^(?:请|帮我)*发送?一?封?邮件/i,
  },
  { what: 'make pictures', object: /\b(?:image|picture|photo|logo|video)$|(?:图片|海报|照片|插画)$/i },
];

/** What the request plainly asks for and Octavo cannot do, or null. */
export function beyondReach(wording: string): string | null {
  return (
    beyondOctavo.find(({ request, object }) => request?.test(wording) || object?.test(mainObject(wording)))?.what ??
    null
  );
}
