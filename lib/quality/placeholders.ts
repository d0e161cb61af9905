const englishField =
  'your|insert|name|date|time|company|organi[sz]ation|department|address|location|title|position|role|amount|number|contact|e-?mail|phone|signature|recipient|sender|manager|link|year|details|placeholder|enter|specify|tbc|to be \\w+';
const chineseField = '待补充|待填写?|待定|请填写[^】\\]]*|名称|姓名|联系人|联系方式';

const forms = [
  // Only brackets that name a field: "[Appendix A]" and 【待办事项】 are real text.
  `\\[[^\\][\\n]{0,30}(?:\\b(?:${englishField})\\b|${chineseField}|日期|时间|地点|金额|公司|部门|电话)[^\\][\\n]{0,30}\\]`,
  `【[^【】\\n]{0,12}(?:${chineseField})】(?![:：])`,
  '\\{\\{[^{}\\n]+\\}\\}',
  `(?<![\\w$])\\{(?:\\w+_)?(?:${englishField})(?:_\\w+)?\\}`,
  '[【[（(<](?:请?在?此处|待)(?:补充|填写|填入|插入|输入|添加|定)[^】\\]）)>\\n]{0,16}[】\\]）)>]',
  '[<(](?:insert|enter|add) [^<>()\\n]{0,40}(?:here\\)|>)',
  '(?<![a-z])(?:20)?[x×]{2,}(?![a-z])',
  '\\b(?:insert|enter) [\\w -]{2,30} here\\b(?! (?:and|to|if|when|for)\\b)',
  '\\b(?:TBD|TODO[:：]|lorem ipsum)',
];

/** Matches what a model writes where it lacks a fact: [Your Name], {{date}}, 【待补充】, XX公司, TBD. */
export function placeholderPattern(): RegExp {
  return new RegExp(forms.join('|'), 'giu');
}
