import { anyOf, instructionOf, makes, makesZh, paper, paperZh, sentencesOf } from './instruction';

const opens = anyOf(
  "(?<!\\b(?:even|as|what|see|check|me) )\\b(?:if|unless|depending on)\\b(?! (?:possible|needed|necessary|required|applicable|appropriate|relevant|in doubt|unsure|you|it helps|there(?: is|['’]s) (?:room|space|time))\\b)",
  '(?:如果|假如|要是|倘若|若(?!干)|如(?=[^，。]{0,8}(?:超过|[大高低小少]于)))(?!可以|可能|方便|有?必要|有?需要|你|能|不确定|不知道)',
  '(?<=^|[，；])(?=[^，。；]{2,24}(?:就|则|的话，?)(?:写|生成|做|起草))',
);
const compares =
  /\b(?:over|under|above|below|exceeds?|(?:more|less|greater|fewer|higher|lower) than|at (?:least|most)|reach(?:es)?|equals?|negative|positive|any\w*|found|met|missed|rose|fell|grew|dropped)\b|[<>≥≤]|超[过出标支]|[大高低小少多等]于|达[到标]|及格|不[足到满]|以[上下]|有人|存在|找[不得]?到|查[不得]?到|增长|下降|为[正负]/i;
// A limit on the length of the one document chooses nothing.
const ofLength = /^[^,，]*(?:\b(?:pages?|words|slides)\b|[\d一两][字页])/i;
export const otherwise = /\b(?:else|otherwise|if not)\b|否则|不然|反之/i;
const aggregate =
  /\b(?:total|sum|average|mean|overall|count|number of|any\w*)\b|[总合][计额和数分]|总[销金收成人]|平均|整体|人数|有人/i;
const then = '(?:^|, |\\b(?:then|please) |(?<!\\b(?:to|they|we|must|should|can|will|may|not)) )';
const makesPaper = anyOf(
  `${then}${makes} [^,.;]{0,40}?(?:\\b(?:${paper}|note|warning|summary|reminder)s?\\b|\\.[a-z]{2,4}\\b)`,
  `(?<![须需应要])${makesZh}[^，。；]{0,20}?(?:${paperZh}|\\.[a-z]{2,4}\\b|一[份封篇])`,
);
const writes = anyOf(
  `${then}(?:write|say|state|put|conclude|title it|(?:add|include|append) (?:an?|the|X))\\b`,
  '(?<![须需应要填])写|(?:就|则)(?:说|加|…)|标题[为用是]|结论[为是]',
);

function branchOf(sentence: string): string {
  const at = sentence.search(opens);
  return at < 0 ? '' : sentence.slice(at, at + 600);
}

/** Whether a condition decides what to make or write. In an edit of a sheet, one that each row meets or fails does not. */
export function hasCondition(wording: string, isSheetEdit = false): boolean {
  const instruction = instructionOf(wording);
  const hasElse = otherwise.test(instruction);
  return sentencesOf(instruction).some((sentence) => {
    const branch = branchOf(sentence);
    if (branch === '' || ofLength.test(branch)) return false;
    // "Write a warning if the total is over 150" puts its branch first.
    const isOfAll = aggregate.test(branch) && compares.test(branch);
    if (isOfAll && makesPaper.test(sentence.slice(0, 600))) return true;
    if (!hasElse && !compares.test(branch)) return false;
    return makesPaper.test(branch) || (writes.test(branch) && (isOfAll || !isSheetEdit));
  });
}

const goesOn = /^(?:else|otherwise|or else|否则|不然|反之)/i;
const eitherWay = /\b(?:either way|in (?:either|both|any) cases?|regardless)\b.*|(?:无论|不管|不论|两种情况).*/i;
const lastSave = /(?:[,;] (?:and |then )*save (?:it|the \w+) |[，；](?:最后|并|然后)?(?:结果)?保存).*/gi;

/** Whether anything in the request may depend on a condition, however that is worded. */
export const mayBranch = (wording: string): boolean => opens.test(instructionOf(wording));

/** The request less the branches of a condition that decides what to write, since only one of them will hold. */
export function outsideBranches(wording: string, isConditional = hasCondition(wording)): string {
  if (!isConditional) return wording;
  return sentencesOf(wording)
    .map((sentence) => {
      const at = goesOn.test(sentence) ? 0 : sentence.search(opens);
      if (at < 0) return sentence;
      const [before, branches] = [sentence.slice(0, at), sentence.slice(at)];
      const isOneFile = otherwise.test(branches) && at > 0 && branches.match(/\bsave\b|保存/gi)?.length === 1;
      const after = eitherWay.exec(branches)?.[0] ?? (isOneFile ? branches.match(lastSave)?.[0] : '') ?? '';
      const isBranchFirst = /[a-z\d] $/i.test(before) && !/\b(?:and|then|but) $/i.test(before);
      return `${isBranchFirst ? before.slice(0, before.lastIndexOf(',') + 1) : before}${after}`;
    })
    .join('\n');
}
