import { z } from 'zod';

/** `quote` holds the request's own words, or is empty when the requirement came from a field. */
const quoted = { quote: z.string() };

export const requirementSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['section', 'contains', 'omits', 'table', 'judged']), value: z.string(), ...quoted }),
  /** A table or list sorted by what `value` names. `descending` is null when the request gives no direction. */
  z.object({
    kind: z.literal('order'),
    value: z.string(),
    descending: z.boolean().nullable(),
    /** Set when it is the sections that must stand in this order. */
    sections: z.array(z.string()).optional(),
    ...quoted,
  }),
  z.object({
    kind: z.literal('count'),
    unit: z.enum(['words', 'slides', 'items']),
    /** What the items are, in the request's word. */
    noun: z.string().optional(),
    min: z.number().nullable(),
    max: z.number().nullable(),
    ...quoted,
  }),
]);
export type Requirement = z.infer<typeof requirementSchema>;
export type CountRequirement = Extract<Requirement, { kind: 'count' }>;

export function requiredTopics(requirements: readonly Requirement[]): string[] {
  return requirements.flatMap((requirement) => (requirement.kind === 'section' ? [requirement.value] : []));
}

export function requiredCount(
  requirements: readonly Requirement[],
  unit: CountRequirement['unit'],
): CountRequirement | undefined {
  return requirements.find((item): item is CountRequirement => item.kind === 'count' && item.unit === unit);
}
