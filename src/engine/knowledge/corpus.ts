import type { Language } from '../../contract/languages.js';
import type { Catalogue, Clause } from './catalogue-schema.js';
import { catalogueTranslation } from './translations.js';

/** What search needs to know of a clause or a written answer. */
export interface SearchableText {
  title: string;
  /** The main statement first. */
  statements: string[];
  questions: string[];
  keywords: string[];
  /** Further wording, for word matching only. */
  extras: string[];
}

/** One catalogue, or the written answers, as search sees it. Indexes are built per corpus, so any few can be searched together. */
export interface Corpus<Item> {
  name: string;
  items: readonly Item[];
  entries: SearchableText[];
  /** For word matching: the entries in another language, in the same order; nothing if the corpus has no translation. */
  translated(language: Language): SearchableText[] | undefined;
  own?: Catalogue['own'];
}

const corpora = new WeakMap<object, Corpus<unknown>>();

function remembered<Item>(source: object, make: () => Corpus<Item>): Corpus<Item> {
  const corpus = corpora.get(source) ?? make();
  corpora.set(source, corpus);
  return corpus as Corpus<Item>;
}

function entry(title: string, lead: string, more: Partial<SearchableText> = {}): SearchableText {
  return {
    questions: [],
    keywords: [],
    extras: [],
    ...more,
    title,
    statements: [`${title}. ${lead}`, ...(more.statements ?? [])],
  };
}

export function catalogueCorpus(catalogue: Catalogue): Corpus<Clause> {
  const { id, clauses, own } = catalogue;
  return remembered(catalogue, () => ({
    name: id,
    items: clauses,
    own,
    entries: clauses.map(({ title, requirement, points, questions, keywords, elements, evidence, mandatory, fix }) =>
      entry(title, requirement, {
        statements: points.map((point) => point.text),
        questions,
        keywords,
        extras: [
          ...elements.flatMap(({ label, wording, cues }) => [label, wording, ...cues]),
          ...evidence,
          ...mandatory,
          fix ?? '',
        ],
      }),
    ),
    translated(language) {
      const texts = own ? undefined : catalogueTranslation(id, language)?.clauses;
      return texts && clauses.map((clause) => entry(...(texts[clause.id] ?? [clause.title, clause.requirement])));
    },
  }));
}
