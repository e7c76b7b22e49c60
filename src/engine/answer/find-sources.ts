import type { Engine } from '../engine.js';
import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';
import { resolveFramework } from '../knowledge/find-frameworks.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { managerOf } from '../knowledge/managers.js';
import { clauseText } from '../knowledge/translations.js';
import type { Question } from './answer.js';
import { findById } from './find-by-id.js';
import { findBySearch } from './find-by-search.js';
import { findListedGuide } from './find-guide.js';
import { findWholeFramework } from './find-whole-framework.js';
import { type Reading, readLastSentence } from './read-question.js';
import type { Sources } from './sources.js';

/** Where a question names no framework and several fit alike, these are the ones usually meant, in this order. */
const USUAL = ['iso-27001', 'gdpr', 'iso-9001', 'hipaa', 'iso-42001', 'pci-dss', 'soc-2'];
/** In standard deviations of the search score. */
const BONUS = { usual: 0.3, manager: 0.3, conversation: 0.6, lastClause: 0.5, duty: 0.15, ownText: 0.5 };
/** With fewer words of its own than this, a question leans on the one before it. */
const STANDALONE_WORDS = 2;
const LONGEST_FOLLOW_UP = 8;

/** Questions about a framework as a whole, which need no search. */
function findByKind(reading: Reading, scope: readonly Catalogue[]): Sources | undefined {
  const [catalogue] = scope;
  const bare = reading.topic.length === 0;
  if (reading.named.length === 0 && (reading.has('aboutUs') || (bare && reading.has('greeting'))))
    return { kind: 'greeting' };
  if (bare && reading.named.length === 0 && reading.has('thanks')) return { kind: 'thanks' };
  if (!catalogue) return undefined;
  if (
    reading.has('mandatory') &&
    reading.topic.length <= 4 &&
    catalogue.clauses.some(({ mandatory }) => mandatory[0])
  ) {
    return { kind: 'mandatory', catalogue };
  }
  return bare && reading.has('list') ? { kind: 'outline', catalogue, clauses: catalogue.clauses } : undefined;
}

function lastCited(knowledge: Knowledge, { history }: Question): Clause | undefined {
  const [cited] = history?.findLast(({ citations }) => citations.length > 0)?.citations ?? [];
  return cited && knowledge.clause(cited.framework, cited.clause);
}

function leansOnLastTurn(reading: Reading): boolean {
  const { topic, named, has } = reading;
  if (topic.length > LONGEST_FOLLOW_UP) return false;
  const isThin = topic.length < STANDALONE_WORDS;
  return has('continuation') || (named.length === 0 ? isThin || has('reference') : isThin && has('reference'));
}

/** Works out what a question asks for, and finds what answers it. */
export async function findSources(engine: Engine, question: Question, read: Reading): Promise<Sources> {
  const { knowledge } = engine;
  const chosen = question.framework ? resolveFramework(knowledge.catalogues, question.framework) : undefined;
  if (question.framework && !chosen) return { kind: 'unknown-framework', name: question.framework };

  const reading = chosen ? { ...read, named: [chosen], others: read.named.includes(chosen) ? [] : read.named } : read;
  const { named, language } = reading;
  if (reading.foreign && (named.length === 0 || (!chosen && reading.has('compare')))) {
    const guide = findListedGuide(knowledge.guides, question.text, language);
    return guide ? { kind: 'guide', guide, matches: [] } : { kind: 'unknown-framework', name: reading.foreign };
  }

  const last = lastCited(knowledge, question);
  const preferred = question.manager ? managerOf(question.manager).sources : [];
  const likely = [...new Set([last?.framework ?? '', ...preferred, ...USUAL])].flatMap(
    (id) => knowledge.catalogue(id) ?? [],
  );
  const anywhere = [...new Set([...named, ...likely, ...knowledge.catalogues])];
  // In "map A.5.24 to GDPR" the framework that is named is the target, and not the id's own.
  const byId = findById(knowledge, reading, named.length > 0 && !reading.has('map') ? named : anywhere);
  // An id with a long question around it may be an aside, such as "we rely on Art. 6; must we also…".
  if (byId && (byId.kind !== 'clauses' || reading.topic.length === 0)) return byId;
  const identified = byId?.kind === 'clauses' ? byId.matches.map(({ clause }) => clause) : [];

  const byKind = findByKind(reading, named.length > 0 || !reading.has('mandatory') ? named : likely.slice(0, 1));
  if (byKind && !byId) {
    const guide = byKind.kind === 'outline' ? findListedGuide(knowledge.guides, question.text, language) : undefined;
    return guide ? { kind: 'guide', guide, matches: [] } : byKind;
  }

  // "Is it mandatory under HIPAA?" asks about the last subject, and not about HIPAA.
  const standsAlone = read.named.length > 0 && !(last && (reading.has('reference') || reading.has('continuation')));
  const closing = readLastSentence(knowledge.catalogues, question.text, language);
  const wantsSteps = Boolean(closing?.has('gettingStarted') && closing.topicBeside('gettingStarted').length === 0);
  // Who the asker is can be left aside; what has happened to them cannot.
  const proper = wantsSteps && closing?.named[0] && reading.has('introduction') ? { ...closing, named } : reading;
  const whole = standsAlone && !byId && !reading.others?.length ? findWholeFramework(knowledge, proper) : undefined;
  if (whole && !findListedGuide(knowledge.guides, question.text, language)) return whole;

  const followsUp = last && !byId && leansOnLastTurn(reading) ? last : undefined;
  const frameworkBonus = new Map(
    knowledge.catalogues.map(({ id, own }) => [
      id,
      (USUAL.includes(id) ? BONUS.usual : 0) +
        (preferred.includes(id) ? BONUS.manager : 0) +
        (own ? BONUS.ownText : 0) +
        (id === last?.framework ? BONUS.conversation : 0),
    ]),
  );
  const bonus = (clause: Clause): number =>
    (identified.includes(clause) ? 3 : 0) +
    (clause.elements.length > 0 ? BONUS.duty : 0) +
    (frameworkBonus.get(clause.framework) ?? 0) +
    (clause === followsUp ? BONUS.lastClause : 0);

  // "And under HIPAA?" asks the last clause's subject again; "and for processors?" narrows it.
  const context = followsUp && `${clauseText(followsUp, language).title}:`;
  const inherited = followsUp && named.length === 0 ? likely.slice(0, 1) : named;
  const found = await findBySearch(engine, { reading, context, scope: inherited, bonus, wantsSteps }, question.text);

  // "Annex A" names no one clause, so a guide on the rest of the question is the better answer.
  if (found.kind === 'guide' && identified.length > reading.ids.length) return found;
  if (byId && (found.kind !== 'clauses' || found.notIn)) return byId;
  const wantsSummary = found.kind === 'unanswered' && reading.has('summary');
  const wholeFrameworks = named.length > 0 && (reading.topic.length === 0 || wantsSummary) && !followsUp;
  return wholeFrameworks && found.kind !== 'guide' ? { kind: 'overview', catalogues: named } : found;
}
