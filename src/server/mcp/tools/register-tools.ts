import { z } from 'zod';
import { REGISTER_NAMES } from '../../../contract/registers/declaration.js';
import { inputSchemas, valueSchema, viewQuerySchema } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { Entry, EntryDetail, EntryDue } from '../../../contract/registers/replies.js';
import { invalidValues } from '../../platform/http/invalid-values.js';
import { createEntry } from '../../registers/entries/create-entry.js';
import { readDetail } from '../../registers/entries/read-detail.js';
import { listEntries } from '../../registers/lists/list-entries.js';
import { language, page } from '../shared/inputs.js';
import { defineTool } from './define-tool.js';
import { presentTask } from './task-tools.js';

const register = z.enum(REGISTER_NAMES);

/** What a tool may report. Scores, results, treatments, signatures and whether to notify are for a person to enter. */
const FACTS = [
  ...['description', 'category', 'assets', 'service', 'contact', 'location', 'dataCategories', 'dataSubjects'],
  ...['awareAt', 'timeZone', 'events', 'peopleAffected', 'right', 'receivedOn', 'requester', 'evidence'],
];

const factsSchema = z.strictObject(
  Object.fromEntries(
    FACTS.flatMap((name) => {
      const holders = Object.values(REGISTERS).filter(({ fields }) => name in fields);
      const field = holders[0]?.fields[name];
      const hint = `For ${holders.map((holder) => holder.name).join(', ')}`;
      return field ? [[name, valueSchema(field).optional().describe(hint)]] : [];
    }),
  ),
);

function presentDue({ label, at, overdue, law, settled }: EntryDue) {
  return { label, at, overdue, law: law?.label, timing: law?.timing, status: settled?.outcome };
}

function summarise({ id, reference, title, state, owner, scores, flags, due }: Entry) {
  return { id, reference, title, state, owner: owner.name, scores, flags, due: due && presentDue(due) };
}

function presentDetail(entry: EntryDetail) {
  const { values, nextReview, acceptance, dues, links, tasks, history } = entry;
  const notes = history.filter(({ kind }) => kind === 'noted');
  return {
    ...summarise(entry),
    values,
    nextReview,
    acceptance: acceptance && { ...acceptance, by: acceptance.by.name },
    dues: dues.map(presentDue),
    clauses: links.clauses,
    documents: links.documents,
    tasks: tasks.slice(0, 20).map(presentTask),
    latestNotes: notes.slice(0, 10).map(({ text, at, by }) => ({ text, at, by: by.name })),
  };
}

export const registerTools = [
  defineTool({
    name: 'search_register',
    description:
      'List or search a register: risks, suppliers, incidents, audit findings, processing activities or data subject requests.',
    access: 'register.read',
    input: z.strictObject({
      register,
      search: viewQuerySchema.shape.search,
      filter: z.enum(['open', 'overdue']).optional(),
      sort: viewQuerySchema.shape.sort,
      language,
      ...page,
    }),
    async run(input, { platform, scope }) {
      const { entries, total } = await listEntries(platform, scope, input);
      const end = input.offset + entries.length;
      return { total, nextOffset: end < total ? end : undefined, entries: entries.map(summarise) };
    },
  }),
  defineTool({
    name: 'get_register_entry',
    description: 'Read an entry of a register, with its deadlines, links, tasks and latest notes.',
    access: 'register.read',
    input: z.strictObject({ register, id: z.uuid(), language }),
    run: async (input, { platform, scope }) => presentDetail(await readDetail(platform, scope, input)),
  }),
  defineTool({
    name: 'add_register_entry',
    description: "Record the facts of a new entry, owned by this key's maker. A person scores, decides and closes it.",
    access: 'register.update',
    writes: true,
    input: inputSchemas(REGISTERS.risks)
      .create.pick({ title: true, clauses: true })
      .extend({ register, values: factsSchema.optional(), language }),
    async run({ register, language, ...given }, { platform, scope }) {
      const entry = inputSchemas(REGISTERS[register]).create.safeParse(given);
      if (!entry.success) throw invalidValues(entry.error.issues);
      const id = await createEntry(platform, scope, { ...entry.data, register, language });
      return presentDetail(await readDetail(platform, scope, { register, id, language }));
    },
  }),
];
