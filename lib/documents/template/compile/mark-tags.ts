import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import {
  type Element,
  isNamed,
  markNode,
  type Node,
  nodesIn,
  replace,
  type Text,
  textNode,
} from '../../package/xml-tree';
import { findTags, parseTag, refuseTag } from '../parse-tag';
import type { Source } from './open-template';

export const paragraphName = /^[wa]:p$/;
export const deletedName = /^w:(del|moveFrom)$/;
/** What a paragraph holds that is not its own living text. */
export const apartName = /^([wa]:p|w:del|w:moveFrom|w:drawing|w:pict)$/;

function paragraphsOf({ kind, root }: Source): Element[] {
  if (kind === 'properties') return root.children.filter((node) => node.kind === 'element');
  return nodesIn(root, deletedName).filter((node) => isNamed(node, paragraphName));
}

export function textsOf(paragraph: Element): Text[] {
  const isShown = ({ parent }: Text) => !paragraphName.test(paragraph.name) || isNamed(parent, /^[wa]:t$/);
  return nodesIn(paragraph, apartName).filter((node): node is Text => node.kind === 'text' && isShown(node));
}

const joined = (texts: Text[]) => texts.map(({ text }) => text).join('');

/** Names a place by the words that the user can search for. */
export function placeOf({ label }: Source, paragraph: Element | undefined): string {
  const words = paragraph ? [...joined(textsOf(paragraph)).trim()] : [];
  return words.length > 0 ? `${label} (at "${words.slice(0, 40).join('')}${words.length > 40 ? '…' : ''}")` : label;
}

export function hasDoubleBraces(source: Source): boolean {
  return paragraphsOf(source).some((paragraph) => /[{｛]{2}/.test(joined(textsOf(paragraph))));
}

/** Takes each tag out of the runs that it is split over, and leaves a mark in the run where it starts. */
export function markTags(source: Source, single: boolean): void {
  let found = 0;
  for (const paragraph of paragraphsOf(source)) {
    const texts = textsOf(paragraph);
    const whole = joined(texts);
    if (!/[{｛]/.test(whole)) continue;
    const where = { filename: source.filename, place: placeOf(source, paragraph) };
    const matches = findTags(whole, single);
    found += matches.length;
    if (found > contentLimits.templateTags)
      throw tooMany(source.filename, contentLimits.templateTags, 'tags', 'Repeat rows with a section instead');
    const starts = new Set(matches.map(({ index }) => index));
    for (const { index } of whole.matchAll(/[{｛]{2}(?![{｛])/g)) {
      if (starts.has(index)) continue;
      const written = /^.[^}｝]{0,24}[}｝]?/su.exec(whole.slice(index))?.[0] ?? '';
      refuseTag({ ...where, written }, 'is never closed. End it with }} in the same paragraph.');
    }
    const tags = matches.flatMap(({ 0: written, 1: inside = '', index }) => {
      const tag = parseTag(inside, { ...where, written });
      return tag ? [{ tag, start: index, end: index + written.length }] : [];
    });

    let to = 0;
    for (const node of texts) {
      const from = to;
      to += node.text.length;
      const crossing = tags.filter(({ start, end }) => start < to && end > from);
      if (crossing.length === 0) continue;
      const nodes: Node[] = [];
      let at = from;
      for (const { tag, start, end } of crossing) {
        if (start > at) nodes.push(textNode(whole.slice(at, start)));
        if (start >= from) nodes.push(markNode(tag));
        at = end;
      }
      if (at < to) nodes.push(textNode(whole.slice(at, to)));
      const holder = node.parent;
      replace(node, ...nodes);
      if (holder?.name === 'w:t') holder.attributes = ' xml:space="preserve"';
      if (holder?.children.length === 0) removeFromRun(holder);
    }
  }
}

/** Takes the run too, when nothing else is in it. */
export function removeFromRun(node: Node): void {
  const run = node.parent;
  replace(node);
  if (isNamed(run, /^[wa]:r$/) && run.children.every((child) => child.kind === 'text' || isNamed(child, /:rPr$/))) {
    replace(run);
  }
}
