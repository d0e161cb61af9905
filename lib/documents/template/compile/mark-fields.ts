import { attributeOf } from '../../package/parse-xml';
import {
  childNamed,
  closest,
  type Element,
  element,
  isNamed,
  markNode,
  marksIn,
  type Node,
  nodesIn,
  replace,
  textIn,
  textNode,
} from '../../package/xml-tree';
import { type Origin, refuseTag } from '../parse-tag';
import { deletedName, paragraphName, placeOf, removeFromRun } from './mark-tags';
import type { Source } from './open-template';
import { parseMergeField } from './parse-merge-field';

/** One of Word's fields, in either of its two forms. */
export interface Field {
  instruction: string;
  /** The w:fldSimple, or the w:fldChar that begins it. */
  start: Element;
  /** The rest of its markup. */
  code: Element[];
  /** What it shows now. Null while its instruction is being read. */
  result: Element[] | null;
  /** The field whose instruction it is part of. */
  within?: Field;
}

const keywordOf = ({ instruction }: Field) => /\w+|=/.exec(instruction)?.[0].toUpperCase() ?? '';
const needsWordsMerge = /^(NEXT|NEXTIF|SKIPIF|MERGEREC|MERGESEQ|MERGEBARCODE|ADDRESSBLOCK|GREETINGLINE)$/;
const isShown = (node: Node): node is Element =>
  isNamed(node, /^w:(t|tab|br|noBreakHyphen)$/) && node.parent?.name === 'w:r';

/** Turns each MERGEFIELD into a mark, and gives the other fields. */
export function markFields(source: Source): Field[] {
  const fields = readFields(source);
  const merges = fields.flatMap((field) => {
    const keyword = keywordOf(field);
    if (keyword !== 'MERGEFIELD' && !needsWordsMerge.test(keyword)) return [];
    const origin = originOf(field, source);
    if (keyword !== 'MERGEFIELD') {
      refuseTag(
        origin,
        "works only in Word's own mail merge. Remove it, or put merge fields or {{tags}} in its place.",
      );
    }
    if (field.within) {
      const advice = 'Put the result in a column of its own, or write a condition as {{#column}}…{{/column}}.';
      refuseTag(origin, `is inside the field ${keywordOf(field.within)}, which only Word can work out. ${advice}`);
    }
    if (fields.some(({ within }) => within === field)) refuseTag(origin, 'holds another field. Remove the inner one.');
    return [{ field, nodes: toNodes(field, origin) }];
  });

  for (const { field, nodes } of merges) {
    const text = element('w:t', ' xml:space="preserve"', nodes);
    const [first, ...others] = field.result ?? [];
    if (first) replace(first, text);
    else replace(field.start, field.start, field.start.name === 'w:fldSimple' ? element('w:r', '', [text]) : text);
    for (const other of others) removeFromRun(other);
    unlink(field);
  }
  return fields.filter((field) => keywordOf(field) !== 'MERGEFIELD');
}

function originOf({ instruction, start }: Field, source: Source): Origin {
  const place = placeOf(source, closest(start, paragraphName));
  return { written: `the field { ${instruction.trim()} }`, filename: source.filename, place };
}

function readFields(source: Source): Field[] {
  const fields: Field[] = [];
  const open: Field[] = [];
  for (const node of nodesIn(source.root, deletedName)) {
    if (node.kind !== 'element') continue;
    const top = open.at(-1);
    const step = node.name === 'w:fldChar' ? attributeOf(node, 'w:fldCharType') : '';
    if (node.name === 'w:fldSimple' || step === 'begin') {
      const result = step ? null : nodesIn(node, deletedName).filter(isShown);
      const within = open.findLast((field) => !field.result);
      const field: Field = { instruction: attributeOf(node, 'w:instr'), start: node, code: [], result, within };
      fields.push(field);
      if (step) open.push(field);
    } else if (top && (step || node.name === 'w:instrText' || (!top.result && isShown(node)))) {
      top.code.push(node);
      if (!top.result) top.instruction += textIn(node);
      if (step) top.result ??= [];
      if (step === 'end') open.pop();
    } else if (isShown(node)) top?.result?.push(node);
  }
  const unended = open.find((field) => keywordOf(field) === 'MERGEFIELD');
  return unended ? refuseTag(originOf(unended, source), 'has no end. Delete it and insert it again.') : fields;
}

function toNodes({ instruction }: Field, origin: Origin): Node[] {
  const { field, formats, before, after } = parseMergeField(instruction, origin);
  const value = markNode({ ...origin, type: 'value', field, formats });
  if (!before && !after) return [value];
  const open = markNode({ ...origin, type: 'open', field, inverted: false });
  return [open, textNode(before), value, textNode(after), markNode({ ...origin, type: 'close', field })];
}

/** Leaves a field's result as plain text. */
function unlink({ start, code }: Field): void {
  if (start.name === 'w:fldSimple') replace(start, ...start.children.filter((child) => !isNamed(child, /^w:fldData$/)));
  else for (const node of [start, ...code]) removeFromRun(node);
}

/** Fields that keep their result, or make it again from the filled text. */
const keepsValues = /^(HYPERLINK|TOC|REF|STYLEREF|INDEX|FORMTEXT|TITLE|SUBJECT)$/;

/** Word would overwrite a value in the result of a field such as DATE, or in a control that is bound to data. */
export function releaseValues(root: Element, fields: Field[]): void {
  const holdsTag = (node: Element) => marksIn(node).length > 0;
  const released = new Set(
    fields.filter((field) => !keepsValues.test(keywordOf(field)) && field.result?.some(holdsTag)),
  );
  for (const field of fields) {
    if (field.within && released.has(field.within)) {
      released.add(field);
      for (const node of field.result ?? []) removeFromRun(node);
    }
    if (released.has(field)) unlink(field);
  }
  for (const node of nodesIn(root)) {
    if (!isNamed(node, /^w:sdt$/) || !holdsTag(node)) continue;
    const settings = childNamed(node, 'w:sdtPr')?.children ?? [];
    for (const setting of settings.filter((child) => isNamed(child, /:(dataBinding|showingPlcHdr)$/))) replace(setting);
  }
}
