import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Asked, Intent, Reply } from '../asked.js';
import { findById } from '../clauses/find-by-id.js';
import { findGroup } from '../clauses/find-group.js';
import type { Reference } from '../clauses/reference.js';
import { composeReference } from '../compose/compose-reference.js';
import { LAWS } from '../scope/laws.js';
import { likelyFrameworks } from '../scope/read-scope.js';
import { answerGenerally } from './answer-generally.js';

/** Where a question names no framework and several have its clause, these are the ones usually meant, in this order. */
const USUAL = ['iso-27001', 'gdpr', 'iso-9001', ...Object.values(LAWS.families).flat()];

function likelyCatalogues({ engine: { knowledge }, scope }: Asked): Catalogue[] {
  const likely = [...likelyFrameworks(scope), ...USUAL].flatMap((id) => knowledge.catalogue(id) ?? []);
  return [...new Set([...likely, ...knowledge.catalogues])];
}

function replyWith({ wording }: Asked, reference: Reference | undefined): Reply | undefined {
  if (!reference) return undefined;
  const items = composeReference(wording, reference);
  const catalogues =
    'catalogue' in reference ? [reference.catalogue] : 'catalogues' in reference ? reference.catalogues : [];
  const isOpen = reference.kind === 'clauses' || reference.kind === 'comparison';
  const [first] = isOpen ? reference.matches : [];
  return {
    items,
    fit: reference.kind === 'unknown-clause' ? 'none' : 'answer',
    source: catalogues.some(({ own }) => own) ? 'imported' : undefined,
    forModel: isOpen ? reference.matches.map(({ clause }) => ({ clause })) : undefined,
    memo: first && { subject: `${wording.label(first.clause)}: ${escapeMarkdown(first.clause.title)}?` },
  };
}

export function findNamedClause(asked: Asked): Reference | undefined {
  const { engine, reading, intent } = asked;
  // In "map A.5.24 to GDPR" the framework that is named is the target, and not the id's own.
  const within = reading.named.length > 0 && intent !== 'mapping' ? reading.named : likelyCatalogues(asked);
  return findById(engine.knowledge, reading, within, intent);
}

/** A clause, a group of clauses or their counterparts, by id. */
export const lookUpClause: Intent = (asked) => {
  const [catalogue] = asked.reading.named;
  if (asked.reading.lacking.length > 0) return undefined;
  return replyWith(asked, findNamedClause(asked) ?? (catalogue && findGroup(catalogue, asked.reading)));
};

/** The clauses of a framework, or of a part of it. A written answer is shorter, so it is preferred to the whole list. */
export const listClauses: Intent = async (asked) => {
  const [catalogue] = asked.reading.named;
  const part = await lookUpClause(asked);
  if (part || !catalogue || asked.reading.lacking.length > 0) return part;
  const written = await answerGenerally(asked);
  return written.fit === 'answer' && !catalogue.own
    ? written
    : replyWith(asked, { kind: 'outline', catalogue, clauses: catalogue.clauses });
};

export const listMandatory: Intent = (asked) => {
  const [catalogue] = likelyCatalogues(asked);
  const hasAny = catalogue?.clauses.some(({ mandatory }) => mandatory.length > 0);
  return catalogue && hasAny && asked.reading.lacking.length === 0
    ? replyWith(asked, { kind: 'mandatory', catalogue })
    : undefined;
};

/** A question that names a clause or only a framework, and that no written answer fits, gets what the catalogue says. */
export function fallBackToCatalogue(asked: Asked): Reply | undefined {
  const { reading, wording, before } = asked;
  const { named, topic, ids, lacking } = reading;
  if (lacking.length > 0) return undefined;
  if (named.length > 0 && topic.length + ids.length === 0 && !before)
    return replyWith(asked, { kind: 'overview', catalogues: named });
  const group = named[0] && topic.length <= 2 ? findGroup(named[0], reading) : undefined;
  const reference = findNamedClause(asked) ?? group;
  const reply = replyWith(asked, reference);
  if (!reply || (reference?.kind !== 'clauses' && reference?.kind !== 'comparison') || topic.length <= 1) return reply;
  return { ...reply, items: [wording.say('noDirectAnswer'), ...reply.items], fit: 'nearest' };
}
