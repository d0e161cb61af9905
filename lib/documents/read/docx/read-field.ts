import { isSafeLink } from '../../inlines';
import { childNamed, childrenNamed } from '../../package/xml-tree';
import { pageMark } from '../page-numbers';
import { isOn, ownValue, setting } from './parts';
import type { Field, Story } from './story';
import { symbolText } from './symbol-text';

function kindOf({ instruction }: Field): string {
  return /^\s*(\w*)/.exec(instruction)?.[1]?.toUpperCase() ?? '';
}

/** A list of figures or tables is a TOC field too, but no writer would make it again. */
export function isContents(field: Field): boolean {
  return kindOf(field) === 'TOC' && !/\\[ac]\s/.test(field.instruction);
}

export function isPageNumber(field: Field, story: Story): boolean {
  return story.isMargin && /^(?:PAGE|NUMPAGES|SECTIONPAGES)$/.test(kindOf(field));
}

export function linkOf(field: Field): string | undefined {
  const address = /^\s*HYPERLINK\s+"?([^"\s]+)/i.exec(field.instruction)?.[1];
  return address && isSafeLink(address) ? address : undefined;
}

/** What Word draws for a field from its instruction or its settings, and not from a stored result. */
export function drawnText(field: Field, story: Story): string {
  const { instruction, form, hasResult } = field;
  if (isPageNumber(field, story)) return pageMark;
  const box = childNamed(form, 'w:checkBox');
  if (box) return isOn(setting(box, 'w:checked') ?? setting(box, 'w:default')) ? '☑' : '☐';
  const choices = childNamed(form, 'w:ddList');
  if (choices) {
    const chosen = Number(setting(choices, 'w:result') ?? setting(choices, 'w:default') ?? 0);
    return childrenNamed(choices, 'w:listEntry').map(ownValue)[chosen] ?? '';
  }
  if (hasResult) return '';
  const kind = kindOf(field);
  if (kind === 'MACROBUTTON') return instruction.replace(/^\s*\S+\s+\S+\s*/, '').trim();
  if (kind === 'SYMBOL') {
    const code = Number(/^\s*\S+\s+(\w+)/.exec(instruction)?.[1]) || 0xfffd;
    return symbolText(String.fromCharCode(code), /\\f\s+"([^"]*)/.exec(instruction)?.[1] ?? '', story.losses);
  }
  if (kind === 'EQ') {
    story.losses.add('equations');
    return instruction
      .replace(/^\s*EQ|\\\*\s*(?:"[^"]*"|\S+)/gi, '')
      .replace(/\\f\(([^(),]*),([^()]*)\)/gi, '($1)/($2)')
      .replace(/\\r(?=\()/gi, '√')
      .replace(/\\[a-z]+\s*\d*/gi, '')
      .trim();
  }
  if (/^(?:AUTONUM\w*|LISTNUM|DATE|TIME|REF|SEQ|INCLUDE\w+|\w*BARCODE)$/.test(kind)) story.losses.add('fields', kind);
  return '';
}
