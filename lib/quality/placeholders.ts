/** Matches what a model writes where it lacks a fact: [Your Name], {{date}}, 【待补充】, XX公司, TBD. */
export function placeholderPattern(): RegExp {
  return /\[\[?[^\][\n]*\p{L}[^\][\n]+\]\]?|\{\{[^{}\n]+\}\}|【[^【】\n]{0,12}(?:待|填|名称|姓名|日期|金额)[^【】\n]{0,12}】|[（(]待(?:补充|填写|定)[)）]|(?<![A-Za-z])(?:20)?(?:[X×]{2,}|x{3,})(?![A-Za-z])|\b(?:TBD|TODO)\b|\b[Ll]orem ipsum\b/gu;
}
