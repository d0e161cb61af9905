import { z } from 'zod';
import { isOctavoError } from '@/lib/core/errors';
import { clip } from '@/lib/core/text';
import type { Fact } from '@/lib/tables/fact';
import { isError, significant } from '@/lib/tables/formula/coerce';
import { dayOfSerial } from '@/lib/tables/read/calendar-day';
import type { AgentContext, Outcome } from './agent-tool';
import { defineAgentTool } from './define-agent-tool';
import { compute, explain } from './query/compute';
import { splitLabel } from './query/items';
import { type Node, operandsOf, refuse } from './query/node';
import { parse, type Syntax } from './query/parse';
import { type Scope, startRemarks } from './query/scope';
import { type Series, textAt } from './query/series';
import { isRatio } from './query/shape-of';
import { factsOf, named, withUnit } from './query/show';
import { listThatFits } from './reading/fit';

const input = z.object({
  expressions: z.array(z.string()).min(1).max(40).describe('Such as tax = 1200*6%, tax > 50, 2025-03-01 + 30'),
});

interface Answer {
  text: string;
  source?: string;
  facts?: Fact[];
}

/** `1 + 1 = 2` is a question, and `total = 1 + 1` a name for the answer. */
function readExpression(text: string, syntax: Syntax): { label?: string; node: Node } {
  const { label, formula } = splitLabel(text);
  const isFormula = (part: string): boolean => {
    try {
      return parse(part, { ...syntax, tell: () => {} }).type !== 'column' && !syntax.names.has(part);
    } catch (error) {
      if (isOctavoError(error)) return false;
      throw error;
    }
  };
  if (label === undefined || isFormula(label)) return { node: parse(text, syntax) };
  if (syntax.names.has(label)) syntax.tell(`${label} was given a new value. To compare, write ==.`);
  return { label, node: parse(formula, syntax) };
}

function digitsOf(value: number, least: number, most: number, useGrouping = true): string {
  const places = Math.min(20, Math.max(most, least, value === 0 ? 0 : 2 - Math.floor(Math.log10(Math.abs(value)))));
  return significant(value).toLocaleString('en', {
    minimumFractionDigits: least,
    maximumFractionDigits: places,
    useGrouping,
  });
}

function weekdayOf(serial: number): string {
  return new Date(dayOfSerial(serial) ?? 0).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
}

function answer(series: Series, node: Node, scope: Scope): Answer {
  const { name, shape } = series;
  const [value = null] = series.values;
  if (isError(value)) refuse(`It cannot be worked out: ${explain(value)}.`);
  if (typeof value !== 'number') return { text: textAt(series, 0) };
  if (!Number.isFinite(value)) refuse('It cannot be worked out: a number is too large.');
  if (shape.type === 'date') {
    const day = dayOfSerial(value) ?? refuse('The date is outside the calendar.');
    // A date that was only typed is still the model's own word.
    return { text: `${day} (${weekdayOf(value)})`, source: node.type === 'call' ? day : undefined };
  }
  const least = shape.currency ? (Number.isInteger(significant(value)) ? (shape.decimals ?? 0) : 2) : 0;
  const digits = withUnit(digitsOf(value, least, 6, shape.kind !== 'label'), { ...shape, percent: undefined });
  const isFraction =
    shape.percent !== 'hundredfold' && isRatio(shape) && (shape.percent === 'sign' || Math.abs(value) < 1);
  const [day] =
    node.type === 'call' && node.name === 'WEEKDAY' && node.args[0] ? compute(node.args[0], scope).values : [];
  const aside = typeof day === 'number' ? weekdayOf(day) : isFraction && `${digitsOf(value * 100, 0, 2)}%`;
  // Any fraction may be quoted as a percentage, and any percentage as its fraction.
  const kind = shape.kind ?? (Math.abs(value) < 1 && !shape.currency ? 'rate' : undefined);
  const quotable = { ...shape, kind, percent: shape.percent === 'sign' ? undefined : shape.percent };
  const facts = factsOf(
    significant(value),
    { name, shape: quotable },
    { label: name, display: digits, subject: null, range: '' },
  );
  return { text: aside ? `${digits} (${aside})` : digits, facts };
}

async function run({ expressions }: z.infer<typeof input>, { language, room }: AgentContext): Promise<Outcome> {
  const remarks = startRemarks(language);
  const names = new Map<string, Node>();
  const results = new Map<Node, Series>();
  const syntax = { names, hasTable: false, tell: remarks.tell };
  const scope: Scope = {
    size: 1,
    remarks,
    given: (node) => results.get(node),
  };
  const operands = new Set<number>();
  const answers = expressions.map((text): Answer & { isError?: boolean } => {
    try {
      const { label, node } = readExpression(text, syntax);
      const title = label ?? clip(text.replace(/^\s*=|=[\s?]*$/g, ''), 60);
      const series = named(compute(node, scope), label ?? '');
      const result = answer({ ...series, name: title }, node, scope);
      // A threshold that only decides a condition goes into no figure.
      if (typeof series.values[0] === 'number') for (const operand of operandsOf(node)) operands.add(operand);
      if (label) {
        const stand: Node = { type: 'column', name: label };
        names.set(label, stand);
        results.set(stand, series);
      }
      return { ...result, text: `${title} ${series.shape.type === 'truth' ? 'is' : '='} ${result.text}` };
    } catch (error) {
      if (!isOctavoError(error)) throw error;
      return { text: `${clip(text, 60)} failed. ${error.message}`, isError: true };
    }
  });
  return {
    text: listThatFits(
      [...answers.map(({ text }) => text), ...[...remarks.told].map((remark) => `Note: ${remark}`)],
      room - 10,
      '\n',
    ),
    isError: answers.every((each) => each.isError),
    source: answers.flatMap(({ source }) => source ?? []).join('\n'),
    facts: answers.flatMap(({ facts }) => facts ?? []),
    operands: [...operands],
  };
}

export const calculateTool = defineAgentTool({
  name: 'calculate',
  description: 'Work out Excel formulas on numbers and dates. A later one may use an earlier name.',
  isReadOnly: true,
  input,
  run,
});
