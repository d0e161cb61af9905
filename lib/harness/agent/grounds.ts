import { stemOf } from '@/lib/core/formats';
import type { Check } from '@/lib/core/quality';
import { anyPhrase, clip, fold } from '@/lib/core/text';
import { readingOf } from '@/lib/documents/reading';
import type { Expectations } from '@/lib/quality/check';
import { checkContacts } from '@/lib/quality/checks/contacts';
import { checkFigures } from '@/lib/quality/checks/figures';
import { checkNames } from '@/lib/quality/checks/names';
import { derivedFigures } from '@/lib/quality/checks/table-totals';
import { findDates, isKnownDate } from '@/lib/quality/figures/find-dates';
import { findFigures } from '@/lib/quality/figures/find-figures';
import { type Passage, passagesOf, withoutRows } from '@/lib/quality/passages';
import type { Fact } from '@/lib/tables/fact';
import type { MadeFile, Outcome } from '@/lib/tools/agent/agent-tool';
import type { Brief } from '../brief';
import { checkEdits } from '../edit/edit-checks';

/** What the figures in the agent's work may rest on. */
export interface Grounds {
  expectations: Expectations;
  /** Takes in a call's outcome. It gives a warning for the model when the outcome rests on a figure with no source. */
  admit(args: Record<string, unknown>, outcome: Outcome): string | null;
}

/** Hours in a day, 万 and the like, which no source needs to give. */
const units = new Set([24, 30, 31, 52, 60, 100, 360, 365, 366, 1000, 3600, 1e4, 1e6, 1e8, 1e9]);

/** The review of the figures and addresses in a file as the model wrote it, before any edit. */
export function checkWritten(
  { file, placed }: Extract<MadeFile, { kind: 'written' }>,
  expectations: Expectations,
): Check[] {
  const reading = readingOf({ document: file.document, pages: null });
  const passages = withoutRows(passagesOf(reading), placed);
  return [
    checkFigures(passages, expectations, derivedFigures(reading)).check,
    ...checkContacts(passages, expectations),
    ...checkNames(passages, expectations),
  ];
}

function describeCall({ content: _, ...args }: Record<string, unknown>): string {
  const parts = Object.entries(args).map(([name, value]) => `${name}: ${[value].flat().join(', ')}`);
  return clip(parts.join('; '), 300);
}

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
    // A run of whole numbers that goes on from the small ones only counts, as through the days of a plan.
    let small = 12;
    for (const operand of operands.toSorted((a, b) => a - b))
      if (
        operands.length > 7 &&
        Number.isInteger(operand) &&
        operand > small &&
        operand <= small + 3 &&
        operands.some((each) => each < operand && each >= operand - 3)
      )
        small = operand;
    return operands.map(Math.abs).filter((operand) => {
      if (units.has(operand) || (Number.isInteger(operand) && operand <= small)) return false;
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

  /** A day that is counted from needs a source too, unless it opens a month or ends the year. Its year may be a guess. */
  function unknownDays(expressions: unknown): string[] {
    const sums = [expressions].flat().filter((text) => !/[<>]/.test(String(text)));
    const typed = findDates(sums.join('\n').replace(/DATE\((\d+), *(\d+), *(\d+)\)/gi, '$1-$2-$3')).dates;
    if (typed.length === 0) return [];
    const known = findDates([brief.request, ...sources].join('\n').normalize('NFKC'), true).dates;
    return typed.flatMap(({ year: _, ...date }) => {
      const { month, day = 1 } = date;
      return day <= 1 || (month === 12 && day === 31) || isKnownDate(date, known, new Set()) ? [] : date.text;
    });
  }

  function isSound(made: MadeFile, args: Record<string, unknown>): boolean {
    if (made.kind === 'outside') {
      const typed: Passage = { type: 'paragraph', text: Object.values(args).flat().join('\n'), section: null };
      return !made.isNew || checkFigures([typed], expectations).check.status === 'pass';
    }
    if (made.kind === 'written') return checkWritten(made, expectations).every(({ status }) => status === 'pass');
    if (made.kind !== 'edited') return true;
    const held = { ...expectations, sources: [...sources, made.outline] };
    return checkEdits(made.result, { edits: [...made.edits], byModel: true, cannot: null }, held).every(
      ({ id, status }) => status === 'pass' || !['figures', 'contacts', 'names', 'new_terms'].includes(id),
    );
  }

  /** orders.csv is not orders.docx, nor is table10 table1, but a tool takes a file's name without its extension. */
  function pointsAtUnsound({ content: _, filename: __, ...pointers }: Record<string, unknown>): boolean {
    const given = [pointers.file, pointers.table, pointers.join].map((name) => fold(String(name ?? '')));
    return (
      anyPhrase(unsound, 'i').test(JSON.stringify(pointers)) ||
      [...unsound].some((name) => given.includes(fold(stemOf(name))))
    );
  }

  return {
    expectations,
    admit(args, { source, facts: found = [], operands = [], table, files = [] }) {
      const unknown = [...unknownAmong(operands), ...(args.expressions ? unknownDays(args.expressions) : [])];
      if (pointsAtUnsound(args) || unknown.length > 0) {
        for (const name of [...(table ? [table.name] : []), ...files.map(({ file }) => file.filename)])
          unsound.add(name);
        return unknown.length > 0
          ? `No source gives ${unknown.join(', ')}, so this result will fail review. Check what you typed.`
          : null;
      }
      const query = describeCall(args);
      facts.push(...found.map((fact) => ({ query, ...fact })));
      // A server that writes a file may echo what it was given.
      if (source && files.length === 0) sources.push(source);
      for (const made of files) {
        if (!isSound(made, args)) unsound.add(made.file.filename);
        else if (made.kind !== 'edited') unsound.delete(made.file.filename);
      }
      return null;
    },
  };
}
