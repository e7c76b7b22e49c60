import { LANGUAGES } from '../../../contract/languages.js';
import { MODEL_NAMES } from '../../models/model-manifest.js';
import type { Models } from '../../models/models.js';
import { encodeRecords, matrixFromRecords, type VectorSet } from '../../models/stored-vectors.js';
import { reviewVectorSet } from '../../review/review-vector-sets.js';
import { searchTerms } from '../../text/search-terms.js';
import type { Catalogue, Clause, ClauseElement } from '../catalogue-schema.js';
import { entryVectorSets } from '../search-vector-sets.js';
import { catalogueShelf } from '../shelf.js';
import type { ImportedClause, ImportedSource } from './imported-source.js';

const BATCH_TEXTS = 32;
const MOST_ELEMENTS = 3;
const LABEL_CHARACTERS = 90;
const WORDING_CHARACTERS = 400;
const DUTY = /\b(shall|must|doit|doivent|deber?[aá]?n?|deve[m]?|muss|müssen)\b|应当|必须|يجب/i;

const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/\s+\S*$/, '')}…` : text;

/** Pairs of neighbouring content words, which evidence for the same duty tends to repeat. */
function cuesOf(text: string): string[] {
  const words = (text.match(/[\p{L}\p{N}]{4,}/gu) ?? []).filter(
    (word) => searchTerms(word).length > 0 && !DUTY.test(word),
  );
  return words.slice(1, 12).map((word, at) => `${words[at]} ${word}`);
}

/** With nobody to pick out a clause's elements, its first sentences that state a duty stand for them. */
function elementsOf({ title, paragraphs }: ImportedClause, dutiesOnly: boolean): ClauseElement[] {
  const sentences = paragraphs.flatMap(({ text }) => text.split(/(?<=[\p{L})]{3}[.;])\s+(?=\p{Lu}|[a-z]\. )|(?<=。)/u));
  const duties = sentences.filter((sentence) => DUTY.test(sentence));
  const chosen = duties.length > 0 || dutiesOnly ? duties : [...sentences, title].slice(0, sentences.length || 1);
  return chosen.slice(0, MOST_ELEMENTS).map((sentence, at) => ({
    label: shorten(sentence, LABEL_CHARACTERS),
    wording: shorten(sentence, WORDING_CHARACTERS),
    cues: [...(at === 0 && title ? [title] : []), ...cuesOf(sentence)],
  }));
}

/** `vectors` are those of `encodeOwnCatalogue`; any that are missing are computed when needed, and kept in memory only. */
export function ownCatalogue(
  models: Models,
  id: string,
  source: ImportedSource,
  vectors: Uint8Array,
  importedOn: string,
): Catalogue {
  const groups = [...new Set(source.clauses.map(({ group }) => group ?? source.name))];
  const clauses = source.clauses.map((clause): Clause => {
    const [first, ...rest] = clause.paragraphs;
    const requirement = first?.text ?? clause.title;
    return {
      framework: id,
      id: clause.id,
      title: clause.title || shorten(requirement, LABEL_CHARACTERS),
      theme: `theme-${groups.indexOf(clause.group ?? source.name)}`,
      requirement,
      points: rest,
      elements: elementsOf(clause, source.format === 'eur-lex'),
      criticality: 'medium',
      documents: ['manual'],
      mandatory: [],
      evidence: [],
      questions: [],
      keywords: [],
      related: [],
    };
  });
  return {
    id,
    name: source.name,
    title: source.name,
    edition: importedOn,
    kind: 'framework',
    aliases: Object.fromEntries(LANGUAGES.map((language) => [language, [source.name]])) as Catalogue['aliases'],
    link: '',
    asOf: importedOn,
    checkedAgainst: 'official-text',
    summary: source.name,
    laterChanges: [],
    themes: groups.map((title, at) => ({ id: `theme-${at}`, title })),
    clauses,
    own: { loadVectors: (set) => matrixFromRecords(models, vectors, set) },
  };
}

/** What search and review will ask vectors for, in batches small enough to stop between. Their records can be joined. */
export function ownVectorBatches(models: Models, source: ImportedSource): VectorSet[] {
  const catalogue = ownCatalogue(models, 'own', source, new Uint8Array(), '');
  const { name, entries } = catalogueShelf(catalogue);
  const sets: VectorSet[] = [
    ...MODEL_NAMES.map((model) => entryVectorSets(name, entries, model).statements),
    reviewVectorSet(catalogue),
  ];
  return sets.flatMap((set) => {
    const texts = [...new Set(set.texts)];
    return Array.from({ length: Math.ceil(texts.length / BATCH_TEXTS) }, (_, at) => ({
      ...set,
      texts: texts.slice(at * BATCH_TEXTS, (at + 1) * BATCH_TEXTS),
    }));
  });
}

/** All of a source's vectors at once, to be stored sealed beside the text. */
export function encodeOwnCatalogue(
  models: Models,
  source: ImportedSource,
  options: { signal?: AbortSignal; onProgress?: (done: number, total: number) => void } = {},
): Promise<Uint8Array> {
  return encodeRecords(models, ownVectorBatches(models, source), options);
}
