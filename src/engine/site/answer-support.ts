import type { Language } from '../../contract/languages.js';
import type { SitePage, SupportReply } from '../../contract/site.js';
import { answers, bestOf, nearness } from '../answer/judge-fit.js';
import { readQuestion } from '../answer/read-question.js';
import type { Engine } from '../engine.js';
import { encodeQuery } from '../knowledge/encode-query.js';
import { searchShelves } from '../knowledge/search-shelves.js';
import { catalogueShelf, type Entry, type Shelf } from '../knowledge/shelf.js';
import { detectLanguage } from '../text/detect-language.js';
import { translator } from '../text/translator.js';
import { readSitePage } from './read-site-page.js';

/** Someone who writes to support more likely asks about the product, so a clause must come clearly nearer. */
const CLAUSE_LEAD = 0.08;
const LEAST_NEARNESS = 0.42;

const itemsOf = (faq: SitePage) => faq.sections.flatMap(({ items }) => items);
const entriesOf = (faq: SitePage): Entry[] =>
  itemsOf(faq).map(({ title, text, asks = [] }) => ({
    title,
    statements: [`${title} ${text}`],
    questions: [title, ...asks],
    keywords: [],
    extras: [],
  }));

const shelves = new WeakMap<SitePage, Shelf<number>>();

/** Its items are positions in the FAQ, which are the same in every language. */
function faqShelf(engine: Engine): Shelf<number> {
  const faq = readSitePage(engine, 'faq', 'en');
  const entries = entriesOf(faq);
  const shelf = shelves.get(faq) ?? {
    name: 'faq',
    items: entries.map((_, at) => at),
    entries,
    translated: (language: Language) => entriesOf(readSitePage(engine, 'faq', language)).slice(0, entries.length),
  };
  shelves.set(faq, shelf);
  return shelf;
}

/** Answers from the FAQ, word for word. Nothing leaves the server. */
export async function answerSupport(engine: Engine, message: string, chosen?: Language): Promise<SupportReply> {
  const { models, knowledge, settings } = engine;
  const typedIn = detectLanguage(message, chosen) ?? chosen ?? 'en';
  const language = chosen ?? typedIn;
  const t = translator(language, 'support');
  const reading = readQuestion(knowledge.catalogues, message, typedIn);
  if (reading.topic.length === 0 && (reading.has('greeting') || reading.has('thanks')))
    return { response: t('greeting'), handOver: false };

  const query = await encodeQuery(models, message, typedIn);
  const faq = await searchShelves(models, [faqShelf(engine)], query);
  const clauses = await searchShelves(models, knowledge.catalogues.map(catalogueShelf), query);
  const namesClause = reading.named.length + reading.ids.length > 0;
  const [best] = faq;
  const near = best && (nearness(best) ?? best.coverage);
  const lead = bestOf(clauses, (hit) => nearness(hit) ?? hit.coverage) - (near ?? 0);

  if (lead > (namesClause ? 0 : CLAUSE_LEAD) && (namesClause || answers(query, clauses))) {
    return { response: t('handOver', { name: settings.ASSISTANT_NAME }), handOver: true };
  }
  const item =
    best && (near ?? 0) >= LEAST_NEARNESS ? itemsOf(readSitePage(engine, 'faq', language))[best.item] : undefined;
  return { response: item ? `${item.title}\n${item.text}` : t('unknown'), handOver: false };
}
