import { LANGUAGES } from '../../../contract/languages.js';
import { elementVectorSet } from '../../evidence/element-vector-sets.js';
import { ENCODER_NAMES } from '../../models/model-manifest.js';
import type { Models } from '../../models/models.js';
import { encodeRecords, matrixFromRecords, type VectorSet } from '../../models/stored-vectors.js';
import type { Catalogue, Clause } from '../catalogue-schema.js';
import { catalogueCorpus } from '../corpus.js';
import { entryVectorSets } from '../search-vector-sets.js';
import { findDuties, shorten } from './find-duties.js';
import type { ImportedSource } from './imported-source.js';

const BATCH_TEXTS = 32;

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
      title: clause.title || shorten(requirement),
      theme: `theme-${groups.indexOf(clause.group ?? source.name)}`,
      requirement,
      points: rest,
      elements: findDuties(clause, source.format === 'eur-lex'),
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
  const { name, entries } = catalogueCorpus(catalogue);
  const sets: VectorSet[] = [
    ...ENCODER_NAMES.map((model) => entryVectorSets(name, entries, model).statements),
    elementVectorSet(catalogue),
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
