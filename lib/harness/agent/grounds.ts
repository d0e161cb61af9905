import { stemOf } from '@/lib/core/formats';
import { readingOf } from '@/lib/documents/reading';
import type { Expectations } from '@/lib/quality/check';
import { checkFigures } from '@/lib/quality/checks/figures';
import { findFigures } from '@/lib/quality/figures/find-figures';
import { type Passage, passagesOf, withoutRows } from '@/lib/quality/passages';
import type { Fact } from '@/lib/tables/fact';
import type { MadeFile, Outcome } from '@/lib/tools/agent/agent-tool';
import type { Brief } from '../brief';

/** What the figures in the agent's work may rest on. */
export interface Grounds {
  expectations: Expectations;
  /** Takes in a call's outcome. It gives a warning for the model when the outcome rests on a figure with no source. */
  admit(args: Record<string, unknown>, outcome: Outcome): string | null;
}

/** Hours in a day, 万 and the like, which no source needs to give. */
const units = new Set([24, 30, 31, 52, 60, 100, 360, 365, 366, 1000, 3600, 1e4, 1e6, 1e8, 1e9]);

/** A figure cannot be made true by passing it through a calculation, or by reading it back from the model's own file. */
export function startGrounds(brief: Brief): Grounds {
  const { look } = brief;
  const sources = [...brief.texts.map(({ text }) => text), ...[look.issuer ?? [], look.reference ?? []].flat()];
  const facts: Fact[] = [];
  const expectations = { ...brief, requirements: [], sources, facts, labels: [] };
  /** The names of files and tables that hold an ungrounded figure. */
  const unsound = new Set<string>();

  function unknownAmong(operands: readonly number[]): number[] {
    if (operands.length === 0) return [];
    const given = [brief.request, ...sources].join('\n').normalize('NFKC');
    const typed = (given.match(/\d[\d,]*(?:\.\d+)?/g) ?? []).flatMap((text) => [
      text.replaceAll(',', ''),
      ...text.split(','),
    ]);
    const values = [
      ...typed.map(Number),
      ...findFigures(given, true).map(({ value }) => value),
      ...facts.flatMap(({ value, scale }) => [value, value * scale]),
    ].map(Math.abs);
    return operands.map(Math.abs).filter((operand) => {
      if (units.has(operand) || (Number.isInteger(operand) && operand <= 12)) return false;
      // A figure may be typed rounded, and a rate as a percentage, as 1.1 for 10% more, or as 0.8 for 八折 written 8折.
      const slack = 0.5001 / 10 ** Math.max(String(operand).split('.')[1]?.length ?? 0, operand < 100 ? 2 : 0);
      const forms = (value: number): number[] => [
        value,
        value * 100,
        value / 100,
        1 + value,
        1 - value,
        ...(value < 10 ? [value / 10] : []),
      ];
      return !values.some((value) => forms(value).some((form) => Math.abs(form - operand) <= slack));
    });
  }

  function isSound(made: MadeFile, args: Record<string, unknown>): boolean {
    if (made.kind === 'outside') {
      const typed: Passage = { type: 'paragraph', text: Object.values(args).flat().join('\n'), section: null };
      return !made.isNew || checkFigures([typed], expectations).check.status === 'pass';
    }
    if (made.kind !== 'written') return true;
    const passages = withoutRows(passagesOf(readingOf({ document: made.file.document, pages: null })), made.placed);
    return checkFigures(passages, expectations).check.status === 'pass';
  }

  return {
    expectations,
    admit(args, { source, facts: found = [], operands = [], table, files = [] }) {
      const { content: _, filename: __, ...pointers } = args;
      const isCircular = [...unsound].some((name) => JSON.stringify(pointers).includes(stemOf(name)));
      const unknown = unknownAmong(operands);
      if (isCircular || unknown.length > 0) {
        for (const name of [...(table ? [table.name] : []), ...files.map(({ file }) => file.filename)])
          unsound.add(name);
        return unknown.length > 0
          ? `No source gives ${unknown.join(', ')}, so this result will fail review. Check what you typed.`
          : null;
      }
      facts.push(...found);
      // A server that writes a file may echo what it was given.
      if (source && files.length === 0) sources.push(source);
      for (const made of files) {
        if (!isSound(made, args)) unsound.add(made.file.filename);
        else if (made.kind === 'written') unsound.delete(made.file.filename);
      }
      return null;
    },
  };
}
