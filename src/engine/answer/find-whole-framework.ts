import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { clauseParts, clausesAt, partsOf } from '../knowledge/clause-ids.js';
import type { Guide } from '../knowledge/guides.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { searchTerms } from '../text/search-terms.js';
import { CUES } from './question-cues.js';
import { type Reading, readQuestion } from './read-question.js';
import type { Sources } from './sources.js';

const AIMS = ['changes', 'gettingStarted', 'nature'] as const;
type Aim = (typeof AIMS)[number];

/** What a question wants of the framework that it names, if it has no subject within it. */
function aimOf(reading: Reading): Aim | undefined {
  if (reading.named.length !== 1 || reading.ids.length > 0) return undefined;
  // Who must comply, and from when, are not questions of how.
  const asksHow = reading.has('manner') && !reading.has('quantity');
  return AIMS.find(
    (aim) => (aim !== 'gettingStarted' || asksHow) && reading.has(aim) && reading.topicBeside(aim).length === 0,
  );
}

const readings = new WeakMap<Guide, string[]>();

/** The guide with a question that has the same aim, for the same framework. */
function guideFor({ guides, catalogues }: Knowledge, catalogue: Catalogue, aim: Aim): Guide | undefined {
  const shipped = catalogues.filter(({ own }) => !own);
  return guides.find((guide) => {
    const aims =
      readings.get(guide) ??
      guide.questions
        .map((question) => readQuestion(shipped, question, 'en'))
        .map((reading) => `${reading.named[0]?.id} ${aimOf(reading)}`);
    readings.set(guide, aims);
    return aims.includes(`${catalogue.id} ${aim}`);
  });
}

/** The articles of a chapter, where the catalogue knows its chapters. */
function findChapter(catalogue: Catalogue, chapter: number): Sources {
  if (!catalogue.chapters) return { kind: 'unanswered', catalogues: [catalogue] };
  const [first, next = Infinity] = catalogue.chapters.slice(chapter - 1);
  if (!first) return { kind: 'unknown-clause', catalogue, id: `Chapter ${chapter}` };
  const clauses = catalogue.clauses.filter((clause) => {
    const article = Number.parseInt(partsOf(clause)[0] ?? '', 10);
    return first <= article && article < next;
  });
  return { kind: 'outline', catalogue, clauses };
}

/** A group that is called by the start of its ids ("ESRS E1") or by its theme ("the Protect function"). */
function findGroup(catalogue: Catalogue, reading: Reading): Sources | undefined {
  const topic = reading.topicBeside('group').join();
  if (!topic) return undefined;
  const word = reading.subject.match(/[a-z]+\d?\b/g)?.find((each) => searchTerms(each).join() === topic);
  const byId = word ? clausesAt(catalogue, clauseParts(word)) : [];
  const isCalled = (title: string): boolean =>
    searchTerms(title.toLowerCase().replace(CUES.group, '')).join() === topic;
  const theme = reading.has('group') ? catalogue.themes.find(({ title }) => isCalled(title)) : undefined;
  const clauses = catalogue.clauses.filter((clause) => clause.theme === theme?.id || byId.includes(clause));
  return clauses.length > 2 ? { kind: 'outline', catalogue, clauses } : undefined;
}

/** Answers what no search can: "is it mandatory?" is about the framework, and not about its mandatory documents. */
export function findWholeFramework(knowledge: Knowledge, reading: Reading): Sources | undefined {
  const [catalogue, another] = reading.named;
  if (!catalogue || another || reading.ids.length > 0) return undefined;
  if (reading.chapter && reading.topic.length === 0) return findChapter(catalogue, reading.chapter);
  const aim = aimOf(reading);
  if (!aim) return findGroup(catalogue, reading);
  const guide = aim === 'nature' ? undefined : guideFor(knowledge, catalogue, aim);
  if (guide) return { kind: 'guide', guide, matches: [] };
  return { kind: 'overview', catalogues: [catalogue], summaryFirst: aim === 'nature' };
}
