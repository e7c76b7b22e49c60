import { z } from 'zod';
import { SECTORS } from '../../../contract/accounts/profile.js';
import { readContentFile } from '../../knowledge/read-content-file.js';
import { packagePath } from '../../package-path.js';
import { type Bound, boundedBy } from '../ranges.js';
import { isQuantity } from '../read/read-quantities.js';

const word = z.string().min(1);

const factSchema = z.strictObject({
  cite: word.optional(),
  /** Per option, the kinds in wordings.yaml that mean it. A fact with neither options nor a quantity's name is yes or no. */
  options: z.record(word, z.array(word)).default({ yes: [], no: [] }),
  /** The group of wordings.yaml that the message is compared with. */
  reads: word.optional(),
  /** Options that are read only from a message that names a place under the law. */
  placed: z.array(word).default([]),
  /** Yes if this place is named, or with `everyPlace` if no other is. */
  place: word.optional(),
  everyPlace: z.boolean().default(false),
  /** The option that a profile's sector means. */
  sectors: z.partialRecord(z.enum(SECTORS), word).default({}),
  /** The option for a profile that lists a country under the law. */
  fromProfileCountries: word.optional(),
  /** The options that a bare yes or no means. */
  replies: z.partialRecord(z.enum(['yes', 'no']), word).default({}),
  /** Assumed, and said to be, when nothing speaks of it. */
  otherwise: word.optional(),
});
export type Fact = z.infer<typeof factSchema>;

const limitSchema = z
  .partialRecord(z.enum(['atLeast', 'atMost', 'over', 'under']), z.int())
  .refine((limit) => Object.keys(limit).length === 1, 'A limit has one bound')
  .transform((limit) => boundedBy(...(Object.entries(limit)[0] as [Bound, number])));
const whenSchema = z
  .record(word, z.union([word.transform((option) => [option]), z.array(word), limitSchema]))
  .default({});
export type Conditions = z.infer<typeof whenSchema>;

const fineSchema = z.strictObject({
  for: word,
  amount: z.int(),
  currency: word.default('EUR'),
  percent: z.number(),
  takes: z.enum(['higher', 'lower', 'either']).default('higher'),
  cite: word,
});
export type Fine = z.infer<typeof fineSchema>;

const ruleSchema = z.strictObject({
  when: whenSchema,
  /** The rule is passed over, without asking, unless this fact is known. */
  given: word.optional(),
  says: word,
  values: z.record(word, word).default({}),
  cite: word.optional(),
  fines: z.array(fineSchema).default([]),
  /** Per note, the clause that it cites. */
  notes: z.record(word, word.nullable()).default({}),
  unconfirmed: z.boolean().default(false),
});
export type DecisionRule = z.infer<typeof ruleSchema>;

const tableSchema = z
  .strictObject({
    laws: z.array(word).min(1),
    currency: word.default('EUR'),
    /** The clause of the deciding condition. */
    cite: word.optional(),
    /** A quantity that must be stated exactly, or the table is not used. */
    needs: word.optional(),
    unconfirmed: z.boolean().default(false),
    facts: z.record(word, factSchema),
    /** The first that holds decides. */
    rules: z.array(ruleSchema).min(1),
    /** Notes that go with any conclusion. */
    remarks: z.array(z.strictObject({ when: whenSchema, say: word, cite: word })).default([]),
  })
  .refine(({ rules }) => Object.keys(rules.at(-1)?.when ?? {}).length === 0, 'The last rule has no conditions')
  .refine(
    ({ laws, facts, rules, remarks }) =>
      [...rules, ...remarks]
        .flatMap(({ when }) => Object.entries(when))
        .every(([id, wanted]) => {
          if (!Array.isArray(wanted)) return id in facts && isQuantity(id);
          const known = id === 'law' ? laws : Object.keys(facts[id]?.options ?? {});
          return wanted.every((option) => known.includes(option));
        }),
    'A condition names a fact of the table, and one of its options or a limit',
  );
export type DecisionTable = z.infer<typeof tableSchema> & { id: string };

const tables = new Map<string, DecisionTable>();

export function loadTable(id: string): DecisionTable {
  const table = tables.get(id) ?? {
    id,
    ...readContentFile(packagePath(`content/decisions/tables/${id}.yaml`), tableSchema),
  };
  tables.set(id, table);
  return table;
}
