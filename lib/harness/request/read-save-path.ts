export interface SavePath {
  /** The path as the request spells it. */
  quote: string;
  /** The folders before the first field; empty when there are none. */
  folder: string;
  /** The rest, or undefined when only a folder is named. */
  name: string | undefined;
}

const lead =
  /(?:(?:保存|存放|输出|导出|存|放)[到至为在成入]|命名为|文件名[为是用：:]|\b(?:(?:save|store|output)\w*(?: \w+){0,3}? (?:to|as|in|into|under)|named|name (?:them|each|the files)(?: as)?) )\s*[:：]?\s*/
    .source;
const extension = '\\.(?:docx|pptx|pdf|md|txt)(?![a-z])';
const piece = '(?:\\{\\{?[^{}\\n]+\\}\\}?|[^\\s{}，。；、！？：,;"“”‘’\'`「」])';

const forms = [
  `["“‘'\`「]([^"“”‘’'\`「」\\n]*\\{[^{}\\n]+\\}[^"“”‘’'\`「」\\n]*${extension})["”’'\`」]`,
  `${lead}["“‘'\`「]([^"“”‘’'\`「」\\n]+(?:${extension}|[/\\\\]))["”’'\`」]`,
  `${lead}(${piece}{1,300}?${extension})`,
  `${lead}((?:${piece}{0,300}\\{[^{}\\n]+\\}|\\S{1,300}/)(?:${piece}| (?!and )){1,100}?${extension})`,
  `(?:保存|存放)[到至在] ?(${piece}{1,100}?) ?(?:文件夹|目录)`,
  `(?:保存|存放)[到至在] ?(${piece}{1,100}[/\\\\]${piece}{0,100})`,
  `${lead}((?:[a-z]:)?[\\w.~-]*[/\\\\][\\w./\\\\-]*|${piece}{1,300}[/\\\\](?!${piece}))`,
  // With no word before it, a name must be plain, or "用{name}的资料填写模板.docx" would be one.
  `(?<!\\S)(?=\\S{0,300}?\\{)((?:\\{\\{?[^{}\\n]+\\}\\}?|[\\w./\\\\-]){1,300}?${extension})`,
];

/** Where a request says to save its files, as in "保存到 outputs/contract_{name}.docx". */
export function readSavePath(message: string): SavePath | null {
  for (const form of forms) {
    const quote = new RegExp(form, 'i').exec(message)?.[1]?.replace(/(?<=\w)\.$/, '');
    if (!quote) continue;
    if (!new RegExp(`${extension}$`, 'i').test(quote)) return { quote, folder: quote, name: undefined };
    const folder = /^[^{]*[/\\]/.exec(quote)?.[0] ?? '';
    return { quote, folder, name: quote.slice(folder.length) };
  }
  return null;
}

const toldToSave =
  /(?:(?:^|[,.;:\n]|\b(?:and|then|please))\s*(?:save|store|output)(?: \w+){1,4}|(?:保存|存放|输出|导出|存|放)[到至为成入]|(?:^|[，。；,;\n并再后请])\s*(?:保存|存放|放)在)[\s:："“‘'`「]*$/i;
const noFolder = /:\/\/|^(?:pdf|word|docx|excel|xlsx|csv|pptx?)\/\w+$/i;

/** Unlike a batch's, any other request may only be speaking of a path: "explain that logs are stored in /var/log/". */
export function folderAskedFor(message: string): string | undefined {
  const path = readSavePath(message);
  if (!path || noFolder.test(path.quote)) return undefined;
  const isTold = toldToSave.test(message.slice(0, message.lastIndexOf(path.quote)));
  return isTold ? path.folder.replace(/[^/\\]+\.(?:xlsx|csv|png|jpe?g)$/i, '') : undefined;
}
