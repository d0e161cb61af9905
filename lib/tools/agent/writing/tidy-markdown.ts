const escapes: Record<string, string> = { n: '\n', r: '', t: '\t', '"': '"', '\\': '\\' };

/** A model that escapes twice sends `\n` for each line break. The one in `C:\new` is not such. */
function undoEscapes(text: string): string {
  const prose = text.replace(/```/g, '').replace(/`[^`]*`|\b[A-Z]:\\(?!n[^a-z])\S+/g, '');
  const isEscaped = (prose.match(/(?<!\\)\\n/g)?.length ?? 0) >= text.split('\n').length;
  return isEscaped ? text.replace(/\\([nrt"\\])/g, (_, letter: string) => escapes[letter] ?? letter) : text;
}

function unfence(text: string): string {
  const [, , kind, inner] = /^(`{3,}|~{3,})(markdown|md|csv|tsv|text|txt|) *\n(.*)\n\1$/is.exec(text) ?? [];
  // A text may also open with one block of code and close with another.
  return inner === undefined || (!kind && /^(?:```|~~~)/m.test(inner)) ? text : inner;
}

/** The text that the model meant, without what it wrapped it in. */
export function unwrap(content: string): string {
  const text = content.replace(/\r\n?/g, '\n').replace(/[\uFEFF\p{Noncharacter_Code_Point}]/gu, '');
  return unfence(undoEscapes(text.trim()).trim());
}

/** Changes each line that is not in a block of code. */
export function mapLines(markdown: string, change: (line: string) => string): string {
  let isFenced = false;
  return markdown
    .split('\n')
    .map((line) => {
      if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
      return isFenced ? line : change(line);
    })
    .join('\n');
}

/** Markdown would take the stars of `=B2*C2*D2` for italics, and drop them. */
export function shieldFormulas(line: string): string {
  if (!line.includes('|')) return line;
  return line.replace(/(?<=^|\|)\s*(\*\*|)(=(?:\\.|[^|\\])*?)\1\s*(?=\||$)/g, (_, _bold, formula: string) =>
    formula.replace(/\\.|[*_~<&[]/g, (mark) => (mark.length > 1 ? mark : `\\${mark}`)),
  );
}

/** Notes straight under a bullet would be read as more of it. */
export function setNotesApart(line: string): string {
  return line.replace(
    /^\s*(?:> ?)?[*_]{0,2}(?:(?:speaker )?notes|(?:演讲者?)?备注|讲稿)[*_]{0,2}\s*[:：](?:\*\*|__)?\s*/i,
    '\nNotes: ',
  );
}
