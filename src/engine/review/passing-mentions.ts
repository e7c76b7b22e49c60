import { z } from 'zod';
import type { DocumentKind } from '../../contract/documents/document-kinds.js';
import type { EncodedDocument } from '../evidence/encode-document.js';
import type { JudgedPair } from '../evidence/read-proposals.js';
import type { Reviewable } from '../evidence/reviewable.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';

export const MENTION_WEIGHTS_PATH: string = packagePath('content/judge/mention-weights.json');

export const MENTION_SIGNALS = ['always', 'states', 'search', 'passages'] as const;
export type MentionSignals = Record<(typeof MENTION_SIGNALS)[number], number>;

const schema = z.strictObject({
  weights: z.record(z.enum(MENTION_SIGNALS), z.number()),
  /** By `FRAMEWORK:CLAUSE`. Every policy has an owner and a purpose, which come near some clauses. */
  clauses: z.record(z.string(), z.number()),
  least: z.number(),
});

/** A clause that this share of the passages bears on is a subject of the document, as any is in a few lines. */
const SUBJECT_SHARE = 0.1;

let loaded: z.infer<typeof schema> | undefined;

const isCredit = ({ label }: JudgedPair): boolean => label === 'states' || label === 'partly';
const isExpected = ({ documents }: Clause, kind: DocumentKind | undefined): boolean =>
  kind === 'manual' || documents.some((one) => one === kind);
const countPassages = (pairs: readonly JudgedPair[]): number => new Set(pairs.map(({ passage }) => passage)).size;

/** For each clause that earned credit though this kind of document is not about it: what the whole document says of that. */
export function measureMentions(
  { passages }: EncodedDocument,
  pairs: readonly JudgedPair[],
  kind: DocumentKind | undefined,
): [Clause, MentionSignals][] {
  return [...new Set(pairs.filter(isCredit).map(({ element }) => element.clause))].flatMap((clause) => {
    const credited = pairs.filter((pair) => pair.element.clause === clause && isCredit(pair));
    if (isExpected(clause, kind) || countPassages(credited) >= passages.length * SUBJECT_SHARE) return [];
    const best = (measure: (pair: JudgedPair) => number): number => Math.max(...credited.map(measure));
    const signals: MentionSignals = {
      always: 1,
      states: best(({ chances }) => chances.states),
      search: best(({ aboveFloor }) => aboveFloor),
      passages: Math.log(countPassages(credited)),
    };
    return [[clause, signals]];
  });
}

/**
 * The judge reads one sentence, and among hundreds some come near a clause that the document never addresses. Those
 * become near misses, as does a doubtful denial off the document's subject. training/judge/fit-mentions.ts fits the weights.
 */
export function discountMentions(
  catalogue: Reviewable,
  document: EncodedDocument,
  pairs: readonly JudgedPair[],
  kind: DocumentKind | undefined,
): readonly JudgedPair[] {
  if (!catalogue.id || catalogue.own) return pairs;
  loaded ??= readContentFile(MENTION_WEIGHTS_PATH, schema);
  const { weights, clauses, least } = loaded;
  const scoreOf = ([clause, signals]: [Clause, MentionSignals]): number =>
    MENTION_SIGNALS.reduce(
      (sum, name) => sum + weights[name] * signals[name],
      clauses[`${clause.framework}:${clause.id}`] ?? 0,
    );
  const passing = new Set(
    measureMentions(document, pairs, kind)
      .filter((mention) => scoreOf(mention) < least)
      .map(([clause]) => clause),
  );
  const isPassing = (pair: JudgedPair): boolean =>
    pair.label === 'contradicts'
      ? pair.doubtful && !isExpected(pair.element.clause, kind)
      : isCredit(pair) && passing.has(pair.element.clause);
  return pairs.map((pair) =>
    isPassing(pair) ? { ...pair, label: 'unrelated', doubtful: true, shortfall: undefined } : pair,
  );
}
