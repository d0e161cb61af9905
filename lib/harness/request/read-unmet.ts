import { anyPhrase } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';
import { clausesOf } from './main-object';

// The words that say who gets a document: "每位员工" in 为每位员工生成, "each employee in Sales".
const subject =
  /[为给]([^，。]*?)(?:生成|写|做|开|制作|起草)|\b(?:each|every\w*|all|per|for)\b(.*?)(?:\b(?:about|saying|telling|that says|asking|stating|with|from|and)\b|$)/i;
const narrows =
  /\b(?:only|except|excluding|whose|who|over|above|under|below|(?:more|less) than|at least|(?:first|last|top) \d+)\b|以上|以下|超过|[大高低小少多]于|前 ?\d+ ?[行名位人]|除/i;
const picks =
  /^(?:but )?(?:only (?:for|to|the|those|rows)\b|skip|exclud|leave out)|^(?:只|仅)(?:为|给|限|对|要|生成|处理)|^(?:跳过|排除)/i;
const excludes = /\b(?:only|except|excluding|but|not|skip)\b|只|仅|除|不包括|不含|不用|不要/i;

/** A value that some rows have and others lack. */
function partialValueIn(text: string, { rows }: Table): string | null {
  if (text.trim() === '') return null;
  for (const { cells } of rows) {
    for (const [column, { type, text: value }] of cells.entries()) {
      const isNamed = type === 'text' && value.length > 1 && text.includes(value) && anyPhrase([value]).test(text);
      if (isNamed && rows.some((row) => row.cells[column]?.text !== value)) return value;
    }
  }
  return null;
}

/** The clause in which a request seems to ask for some rows only, or null. */
export function readSelection(wording: string, table: Table): string | null {
  const selects = (clause: string): boolean => {
    const who = subject.exec(clause)?.slice(1).join('') ?? '';
    const isOfPeople = /\b(?:each|every\w*|all|per)\b|[为给]/i.test(clause);
    return (
      picks.test(clause) ||
      (isOfPeople && narrows.test(who)) ||
      partialValueIn(excludes.test(clause) ? clause : who, table) !== null
    );
  };
  return clausesOf(wording).find(selects) ?? null;
}

const changes =
  /\b(?:change|translate|replace|rewrite|reword|add|insert|remove|delete|convert|sign|stamp|encrypt|merge them|combine|join|e-?mail them|send them)\b|改[成为掉一]|修改|翻译|替换|添加|加[上入盖密]|删[掉除去]|去掉|合并[成为到]|发送|发给/i;

/** The clause in which a request seems to ask for more than filling a template as it stands, or null. */
export function readChange(wording: string): string | null {
  return clausesOf(wording).find((clause) => changes.test(clause)) ?? null;
}
