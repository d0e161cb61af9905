import { jsonOrText } from './leaves-of';

/** How a failure begins, however long it goes on. The last two are OfficeCLI's. */
const opening =
  /^[^\p{L}\p{N}]*(?:(?:\w*error|\w*exception|failed|failure|fatal|unsupported|not found|错误|失败|异常|出错了?)\s*(?:[:：!！\]]|\d{3}\b|[.。]?$)|(?:failed|unable) to\b|error (?:\w+ing|while)\b|traceback \(|no properties applied|found [1-9]\d* (?:\w+ )?error)/iu;

/** A line of a report on several items, such as OfficeCLI's `batch`. */
const failedItem = /^\[\d+\] (?:error|failed)\b|^unsupported(?: props)?:|\b\d+ succeeded, [1-9]\d* failed\b/im;

/** These count only at the start of a short reply, since data may hold them too. */
const phrases = [
  /\bnot (?:be )?found\b|\bno such\b|\bdoes(?: not|n['’]t) exist\b|\b(?:permission|access) denied\b|\btimed out\b/i,
  /\b(?:could ?n[o'’]t|can ?n[o'’]t|can['’]t|did ?n[o'’]t) (?:find|locate|open|read|write|connect)\b/i,
  /^(?:sorry\b|invalid |unknown \w+[: ]|nobody\b|no one\b|nothing (?:was )?(?:found|match))|^(?:\w+ ){1,3}failed\b(?<!\d failed)/i,
  /\b(?:no|0) (?:(?!error|problem|issue|warning|conflict|duplicate)[\w-]+ ){0,3}(?:found|match(?:es|ed|ing)?|results?|records?|named|called)\b/i,
  /未找到|没有?找到|找不到|未查到|没有?查到|查不到|未查询到|查无|不存在|无此|[无没]有?(?:匹配|结果|权限|相关)|暂无数据|^抱歉|^无法|^\p{Script=Han}{1,8}失败(?:[:：，。！]|$)/u,
];
const goodNews = /(?:未找到|没有?找到|不存在)(?:任何)?(?:错误|问题|异常|冲突|重复)/;

function isFailedText(text: string): boolean {
  const [first = ''] = text.split('\n', 1);
  if (opening.test(first.slice(0, 200)) || failedItem.test(text)) return true;
  const isShort = text.length <= 500 && first.length <= 200;
  const [sentence = ''] = first.split(/[;；|\t]/, 1);
  return isShort && !goodNews.test(sentence) && phrases.some((phrase) => phrase.test(sentence));
}

/** Looks at the envelope alone: a record inside it may well have the status "failed". */
function isFailedValue(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return isFailedText(value.trim());
  if (typeof value !== 'object' || value === null || depth === 0) return false;
  if (Array.isArray(value)) return value.some((item) => item?.success === false && item.error);
  const { success, ok, found, error, errors, status, message, msg, result, results, data } = value as Record<
    string,
    unknown
  >;
  return (
    [success, ok, found].includes(false) ||
    [error, errors].some((each) => each === true || (each && Object.keys(each).length > 0)) ||
    (typeof status === 'string' && /^(?:error|fail(?:ed|ure)?|not[ _]?found)$/i.test(status)) ||
    (Array.isArray(results) && results.length === 0) ||
    [message, msg, result, results, data].some((each) => isFailedValue(each, depth - 1))
  );
}

/** Many servers report a failure, or that they found nothing, without `isError`. */
export function readsAsFailure(text: string): boolean {
  return isFailedValue(jsonOrText(text), 3);
}
