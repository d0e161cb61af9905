import { anyOf, fileExtension } from './instruction';

const titling = anyOf(
  '\\b(?:(?:en)?titled|headed|title it(?: as)?|(?:with|under|use|give it) (?:the|an?) (?:title|heading)(?: of)?(?! (?:page|slide))|title(?: is| should be| to| as| ?:))(?![a-z])',
  '(?:标题|题目)(?:就|请)?(?:[设定写改][为成]|叫做?|[为是用写：:])|题为',
);
// These may as well name the file, so they count only before a quotation.
const calling = anyOf(
  '\\b(?:called|named|(?:call|name) (?:it|the report)|title)',
  '(?<!文件)(?:命名为|[取起]名为?|名为|名[称字][为是]?叫?|(?<!名)叫做?)|标题|题目',
);
const quotation = `"[^"\\n]+"|“[^”\\n]+”|「[^」\\n]+」|《[^》\\n]+》|‘[^\\n]+?’(?![a-z])|'[^\\n]+?'(?![a-z])`;
const quotedTitle = anyOf(
  `(?:${titling.source}|${calling.source})[ :：]*(${quotation})`,
  `(?:\\b(?:use|with) |[以用])(${quotation}) ?(?:as (?:the|its) title|作?为标?题)`,
  '(?:生成|制作|做|写|出|整理成)一?[份个篇]?(《[^》\\n]+》)',
);
/** What is given the title, when it is not the document. */
const otherThing =
  /(?:\b(?:section|chapter|chart|table|column|row|sheet|tab|file|folder|slide|product|customer)s?(?: is|['’]s)?|(?:章节|小节|图表|表格?|列|文件夹?|产品|客户|[副小])的?) ?$/i;
const isSource = /\b(?:from|of|on|using) (?:this|the|my)(?: attached)? \w+ $/i;

function isOfDocument(wording: string, { 0: words, index }: RegExpExecArray): boolean {
  const before = wording.slice(0, index);
  // In "a report from this sheet titled…", the title is the report's.
  return !otherThing.test(before.replace(/报表$/, '')) || (isSource.test(before) && titling.test(words));
}

/** The title that a request quotes for its document. */
export function readTitle(wording: string): string | undefined {
  return [...wording.matchAll(new RegExp(quotedTitle, 'gi'))]
    .filter((match) => isOfDocument(wording, match))
    .map((match) => (match.slice(1).find(Boolean) ?? '').slice(1, -1).trim())
    .find((title) => title !== '' && !anyOf(fileExtension).test(title));
}

/** Whether a request gives a title that cannot be read, as when no quotation marks say where it ends. */
export function hasUnreadTitle(wording: string): boolean {
  return titling.test(wording) && readTitle(wording) === undefined;
}
