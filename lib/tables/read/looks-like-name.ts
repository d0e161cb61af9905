/** The commonest Chinese surnames, less those that open everyday words, such as 高, 金 and 方. */
const chineseName =
  /^(?:[王李张張刘劉陈陳杨楊黄黃赵趙吴吳徐孙孫胡朱郭何林罗羅郑鄭梁宋唐韩韓冯馮邓鄧曹彭肖田袁潘蒋蔡杜魏吕丁沈姚卢姜崔谭廖贾韦邹孟熊秦邱尹薛侯邵]|欧阳|司马|诸葛)[\u4e00-\u9fff]{1,2}$/;
const transliterated = /^[\u4e00-\u9fff]+(?:[·•・][\u4e00-\u9fff]+)+$/;
const chineseFirm = /^[\u4e00-\u9fff()（）]{2,}(?:公司|集团|事务所|银行|大学|医院)$/;
const capitalised =
  /^\*?[A-ZÀ-Þ][^\s\d:]*(?: (?:[A-ZÀ-Þ][^\s\d:]*|and|&|of|d[aeiou]|del|der|la|le|v[ao]n|bin|al)){1,5}$/;
const footerWords = /\b(?:confidential|internal|only|report|draft|reserved|unaudited|figures|data|end)\b/i;

export function looksLikeChineseName(text: string): boolean {
  return chineseName.test(text) || transliterated.test(text);
}

/** Of a person or a firm. It takes more than one word in English, where a remark has a capital too. */
export function looksLikeName(text: string): boolean {
  return looksLikeChineseName(text) || chineseFirm.test(text) || (capitalised.test(text) && !footerWords.test(text));
}
