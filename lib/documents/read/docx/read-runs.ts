import { displayWidth } from '@/lib/core/display-width';
import { isSafeLink } from '../../inlines';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, textIn } from '../../package/xml-tree';
import type { Inline } from '../../tree';
import { equationText } from './equation-text';
import { chosenCopy, setting } from './parts';
import { type ParagraphLook, type RunLook, runLook } from './properties';
import { readDrawing } from './read-drawing';
import { drawnText, isContents, isPageNumber, linkOf } from './read-field';
import type { Style } from './read-styles';
import type { Field, Piece, Story } from './story';
import { isSymbolFont, symbolText } from './symbol-text';

/** A paragraph's text up to a page break, and the drawings that stand in it. */
export interface Stretch {
  content: Inline[];
  drawings: Piece[];
  size: number;
  isBold: boolean;
  isContents: boolean;
}

const fixedWidth = /courier|consolas|menlo|monaco|\bmono\b|lucida console|cascadia/i;
const signs: Record<string, string | undefined> = { 'w:cr': '\n', 'w:noBreakHyphen': '-' };

export function readRuns(paragraphs: Element[], style: Style, { tabs = [] }: ParagraphLook, story: Story): Stretch[] {
  const { fields, losses, passed, styles } = story;
  const fresh = (): Stretch => ({ content: [], drawings: [], size: Infinity, isBold: true, isContents: false });
  let stretch = fresh();
  const stretches = [stretch];
  // The look of a heading or a quotation is the theme's to give.
  const inherited = style.role === undefined || style.role === 'body' ? style.run : {};
  let tabCount = 0;
  const isShown = () => fields.every((field) => field.hasResult && !isPageNumber(field, story));

  function add(written: string, own: RunLook, link: string | undefined): void {
    if (written === '') return;
    const look = { ...inherited, ...own };
    const inline: Inline = { text: own.capitals ? written.toUpperCase() : written };
    const address = link ?? fields.find((field) => field.link)?.link;
    for (const mark of ['bold', 'italic', 'strike'] as const) if (look[mark]) inline[mark] = true;
    if (look.underline && !address) inline.underline = true;
    if (look.script) inline.script = look.script;
    if (style.role === 'code' || (own.font && fixedWidth.test(own.font))) inline.code = true;
    if (address) inline.link = address;
    stretch.content.push(inline);
    stretch.isContents ||= fields.some(isContents);
    if (written.trim() === '') return;
    if (own.coloured && !address && !styles.isOurs) losses.add('colours');
    stretch.size = Math.min(stretch.size, own.size ?? style.run.size ?? styles.size);
    stretch.isBold &&= (own.bold ?? style.run.bold) === true;
  }

  /** Nothing here lays out lines, so the length of a ruled tab is an estimate. */
  function tabText(look: RunLook): string {
    const stop = tabs[Math.min(tabCount++, tabs.length - 1)];
    const isRuled = look.underline || stop?.leader === 'underscore' || stop?.leader === 'heavy';
    if (!isRuled) return /dot|hyphen/i.test(stop?.leader ?? '') ? ' …… ' : '\t';
    const before = displayWidth(stretch.content.reduce((text, inline) => text + inline.text, ''));
    return '_'.repeat(Math.max(6, Math.min(40, Math.round((stop?.position || 0) / 120) - before)));
  }

  function endField(look: RunLook, link: string | undefined): void {
    const field = fields.pop();
    for (const node of field?.code ?? []) passed.add(node);
    if (field && isShown() && !look.hidden) add(drawnText(field, story), look, link);
  }

  function readRunChild(node: Element, look: RunLook, link: string | undefined): void {
    const field = fields.at(-1);
    if (node.name === 'w:fldChar') {
      const type = attributeOf(node, 'w:fldCharType');
      if (type === 'begin')
        fields.push({ instruction: '', hasResult: false, code: [], form: childNamed(node, 'w:ffData') });
      else if (type === 'end') endField(look, link);
      else if (field) Object.assign(field, { hasResult: true, link: linkOf(field) });
      return;
    }
    if (node.name === 'w:instrText' && field && !field.hasResult) field.instruction += textIn(node);
    if ((look.hidden ?? style.run.hidden) || !isShown()) {
      if (node.name === 'w:t' && isShown()) losses.add('hidden_text');
      // A field that was never closed must not excuse the text after it.
      if (field && !field.hasResult) field.code.push(node);
      else passed.add(node);
      return;
    }
    switch (node.name) {
      case 'w:t': {
        const font = look.font && isSymbolFont(look.font) ? look.font : undefined;
        if (font) passed.add(node);
        add(font ? symbolText(textIn(node), font, losses) : textIn(node).replace(/[\n\t]/g, ' '), look, link);
        break;
      }
      case 'w:sym': {
        const code = Number.parseInt(attributeOf(node, 'w:char'), 16) || 0xfffd;
        add(symbolText(String.fromCharCode(code), attributeOf(node, 'w:font'), losses), look, link);
        break;
      }
      case 'w:tab':
      case 'w:ptab':
        add(tabText(look), look, link);
        break;
      case 'w:br':
        tabCount = 0;
        if (attributeOf(node, 'w:type') === 'page') {
          stretch = fresh();
          stretches.push(stretch);
        } else add('\n', look, link);
        break;
      case 'w:footnoteReference':
      case 'w:endnoteReference':
        add(story.noteMark(node), { script: 'super' }, undefined);
        break;
      case 'w:drawing':
      case 'w:pict':
      case 'w:object':
        stretch.drawings.push(...readDrawing(node, story));
        break;
      case 'w:contentPart':
        losses.add('objects');
        break;
      case 'w:ruby':
        visitAll(childNamed(node, 'w:rubyBase'), link);
        add('(', look, link);
        visitAll(childNamed(node, 'w:rt'), link);
        add(')', look, link);
        break;
      case 'mc:AlternateContent':
        for (const child of childrenNamed(chosenCopy(node, passed))) readRunChild(child, look, link);
        break;
      default:
        add(signs[node.name] ?? '', look, link);
    }
  }

  function visitAll(parent: Element | undefined, link: string | undefined): void {
    for (const node of childrenNamed(parent)) {
      switch (node.name) {
        case 'w:pPr':
        case 'w:sdtPr':
          break;
        case 'w:r': {
          const properties = childNamed(node, 'w:rPr');
          const styleId = setting(properties, 'w:rStyle');
          const look = { ...(styleId && styles.get(styleId).run), ...runLook(properties) };
          for (const child of childrenNamed(node)) if (child !== properties) readRunChild(child, look, link);
          break;
        }
        case 'w:del':
        case 'w:moveFrom':
          losses.add('tracked_changes');
          passed.add(node);
          break;
        case 'w:hyperlink':
          visitAll(node, addressOf(node, story));
          break;
        case 'w:fldSimple': {
          const field: Field = {
            instruction: attributeOf(node, 'w:instr'),
            hasResult: node.children.length > 0,
            code: [],
          };
          fields.push({ ...field, link: linkOf(field) });
          visitAll(node, link);
          endField({}, link);
          break;
        }
        case 'm:oMath':
        case 'm:oMathPara':
          losses.add('equations');
          add(equationText(node), {}, link);
          break;
        default:
          if (node.name === 'w:ins' || node.name === 'w:moveTo') losses.add('tracked_changes');
          visitAll(node.name === 'mc:AlternateContent' ? chosenCopy(node, passed) : node, link);
      }
    }
  }

  for (const paragraph of paragraphs) visitAll(paragraph, undefined);
  return stretches;
}

function addressOf(hyperlink: Element, { file, path }: Story): string | undefined {
  const [id, anchor] = [attributeOf(hyperlink, 'r:id'), attributeOf(hyperlink, 'w:anchor')];
  const target = id && file.relationships(path).find((each) => each.id === id)?.target;
  const address = target && target.replaceAll('&apos;', "'").replaceAll('&amp;', '&') + (anchor && `#${anchor}`);
  return address && isSafeLink(address) ? address : undefined;
}
