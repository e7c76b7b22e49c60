import type { Engine } from '../../../engine/engine.js';
import type { Knowledge } from '../../../engine/knowledge/knowledge.js';
import { createMasker, type MaskerOptions } from '../../../engine/privacy/create-masker.js';
import { createPlaceholderTable } from '../../../engine/privacy/placeholder-table.js';

/** These fields hold ids, dates and words from fixed lists. Every other string is masked, so a new field is too. */
const FORMAL = new Set([
  ...['id', 'conversationId', 'documentId', 'framework', 'clause', 'reference', 'register', 'source', 'cell'],
  ...['fit', 'verdict', 'status', 'state', 'stance', 'criticality', 'priority', 'language', 'checkedAgainst'],
  ...['at', 'dueDate', 'deadline', 'nextReview', 'assessedAt'],
]);
/** These name a person outright, and the tagger can miss a name that stands alone. */
const PERSONAL = new Set(['owner', 'by', 'values.requester', 'values.contact']);

function mapStrings(value: unknown, change: (text: string, field: string) => string, field = ''): unknown {
  if (typeof value === 'string') return change(value, field);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, field));
  if (typeof value !== 'object' || value === null) return value;
  // A register names its own fields, and one of free text must not pass for a formal one.
  const prefix = field === 'values' ? 'values.' : '';
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, prefix + name)]),
  );
}

const shipped = new WeakMap<Knowledge, Set<string>>();

/** The catalogues' own sentences are nobody's data, and masking could only spoil them. */
function shippedTexts(knowledge: Knowledge): Set<string> {
  const texts =
    shipped.get(knowledge) ??
    new Set(
      knowledge.catalogues
        .filter(({ own }) => !own)
        .flatMap(({ name, title, edition, link, clauses }) => [
          ...[name, title, edition, link],
          ...clauses.flatMap((clause) => [
            ...[clause.title, clause.requirement, clause.fix ?? '', ...clause.evidence, ...clause.mandatory],
            ...clause.elements.map(({ label }) => label),
            ...clause.points.map(({ text }) => text),
          ]),
        ]),
    );
  shipped.set(knowledge, texts);
  return texts;
}

/** One person has one label throughout a result. It throws rather than return text that was not searched. */
export async function maskResult<Result extends object>(
  { models, knowledge }: Engine,
  result: Result,
  options: Pick<MaskerOptions, 'terms' | 'signal'>,
): Promise<Result> {
  const people = createPlaceholderTable();
  const ours = shippedTexts(knowledge);
  const masked = new Map<string, string>();
  mapStrings(result, (text, field) => {
    if (text && PERSONAL.has(field)) people.labelFor(text, 'PERSON');
    else if (!FORMAL.has(field) && !ours.has(text)) masked.set(text, '');
    return text;
  });

  const masker = createMasker(models, { ...options, placeholders: people.all() });
  for (const text of masked.keys()) masked.set(text, await masker.maskForProvider(text));
  // A name that only a later text gave away may stand in an earlier one too.
  const found = masker.placeholders().map(({ value }) => value);
  for (const [text, first] of masked) {
    if (found.some((value) => first.includes(value))) masked.set(text, await masker.maskForProvider(text));
  }

  return mapStrings(result, (text, field) => {
    if (text && PERSONAL.has(field)) return people.labelFor(text, 'PERSON');
    return FORMAL.has(field) ? text : (masked.get(text) ?? text);
  }) as Result;
}
