import { fold } from '@/lib/core/text';
import { splitHeading } from '@/lib/tables/column-names';
import { listThatFits } from '../reading/fit';
import { type Node, refuse } from './node';

/** What each heading or label stands for. */
export type Names = ReadonlyMap<string, Node>;

export const loose = (name: string): string => fold(name).replaceAll('_', '');

export function namesOf(columns: readonly { name: string }[]): Map<string, Node> {
  return new Map(columns.map(({ name }) => [name, { type: 'column', name }]));
}

/** Finds a name whatever its case, width and spaces, or without its unit, unless two names would then be alike. */
export function nameFinder(names: Names): (text: string) => Node | undefined {
  const spellings = [loose, (name: string) => loose(splitHeading(name).name)].map((spell) => {
    const spelt = new Map<string, Node | undefined>();
    for (const [name, node] of names) spelt.set(spell(name), spelt.has(spell(name)) ? undefined : node);
    return spelt;
  });
  return (text) => {
    const key = loose(text);
    return names.get(text) ?? (key === '' ? undefined : spellings.find((spelt) => spelt.has(key))?.get(key));
  };
}

export function unknownColumn(name: string, names: Names): never {
  return refuse(`There is no column "${name}". The columns are: ${listThatFits([...names.keys()], 250)}.`);
}
