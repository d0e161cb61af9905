const beyondOctavo: { asks: RegExp; what: string }[] = [
  {
    asks: /^(?:please )?convert\b.*\b(?:to|into) (?:an? )?(?:pdf|word|docx|pptx|excel|xlsx|csv|markdown)\W*$|转换?[成为] ?(?:pdf|word|docx|excel|xlsx|csv|markdown)(?: ?(?:格式|文件|文档))?[。！]?$/i,
    what: 'convert a file as it stands',
  },
  {
    asks: /\b(?:make|create|generate|build|produce|export (?:it )?(?:as|to)) (?:me )?an? (?:excel(?: file| sheet| workbook)?|spreadsheet|workbook)(?! (?:report|guide|training|tutorial|course))\b|(?:生成|导出|做|制作)[成为]?(?:一[份个张])? ?(?:excel|xlsx|电子表格)(?! ?(?:使用|教程|培训))/i,
    what: 'write spreadsheets',
  },
  {
    asks: /\b(?:letter|contract|certificate|invoice|document|file|payslip)s? (?:for (?:each|every)|per) (?:row|person|employee|student|customer)\b|[为给]每[一个位名行][^，。]{0,6}(?:生成|写|做)|(?:for|[为给]) ?\{[^{}]+\}/i,
    what: 'make one document for each row',
  },
  {
    asks: /^(?:please )?(?:send|e-?mail) (?:this|it|an? (?:e-?mail|message))\b|^(?:请|帮我)*发送?一?封?邮件/i,
    what: 'send messages',
  },
  {
    asks: /^(?:please )?(?:draw|generate|create|make) (?:me )?an? (?:image|picture|photo|logo|video)\b(?! (?:policy|guide|script))|^(?:请|帮我)*(?:画|生成)一?[张幅个](?:[^，。]{0,10})(?:图片|海报|照片|插画)/i,
    what: 'make pictures',
  },
];

/** What the request plainly asks for and Octavo cannot do, or null. */
export function beyondReach(wording: string): string | null {
  return beyondOctavo.find(({ asks }) => asks.test(wording))?.what ?? null;
}
