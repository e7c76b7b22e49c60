import { windowsOf } from '../../evidence/check-claim.js';
import { isSameAmount } from '../../evidence/figures/compare-figures.js';
import { type Figure, readFigures } from '../../evidence/figures/read-figures.js';
import { judgeClaim, type Reading } from '../../evidence/judge-claim.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import type { Models } from '../../models/models.js';
import { type CitableClause, readCitations, withoutIds } from './read-citations.js';

export interface CheckContext {
  models: Models;
  knowledge: Knowledge;
  sources: readonly CitableClause[];
  signal?: AbortSignal;
}

/** `cites` are the sources that a statement names; `restates` is the one that states it, if it names none. */
export type StatementCheck = { holds: false } | { holds: true; cites: CitableClause[]; restates?: CitableClause };

export interface ModelStatement {
  text: string;
  /** The sources that the rest of its line cites, which a statement without a citation leans on. */
  nearby: readonly CitableClause[];
  /** A heading, a lead-in or a table's titles: no source need state it, but none may contradict it. */
  isLabel: boolean;
}

interface SourceReading extends Reading {
  source: CitableClause;
  passage: string;
}

/** "72" is borne out by "72 hours", and "72 days" is not. */
const bearsOut = (held: Figure, figure: Figure): boolean =>
  isSameAmount(held, figure) || (figure.unit === undefined && held.value === figure.value);

function holdsFigures(knowledge: Knowledge, sources: readonly CitableClause[], prose: string): boolean {
  const held = readFigures(withoutIds(knowledge, sources.map(({ text }) => text).join('\n')));
  // "Immediately" and "continuously" are words for the judge to weigh.
  return readFigures(prose).every((figure) => figure.value === 0 || held.some((known) => bearsOut(known, figure)));
}

/** Reads the statement against each of the source's lines, and then against the two that bear on it most, together. */
async function readSource(
  { models, signal }: CheckContext,
  source: CitableClause,
  text: string,
): Promise<SourceReading[]> {
  const read = async (passages: string[]): Promise<SourceReading[]> => {
    const inContext = passages.map((passage) => ({ passage, heading: source.clause.title }));
    const readings = await judgeClaim(models, { text, limits: [], accepted: [] }, inContext, signal);
    return readings.map((reading, at) => ({ ...reading, source, passage: passages[at] as string }));
  };
  const lines = source.text
    .split('\n')
    .slice(1)
    .map((line) => line.replace(/^- /, ''));
  const readings = (await read(lines.flatMap(windowsOf))).sort((a, b) => a.chances.unrelated - b.chances.unrelated);
  if (readings[0]?.label !== 'partly' || !readings[1]) return readings;
  return [...readings, ...(await read([`${readings[0].passage} ${readings[1].passage}`]))];
}

/** A statement holds if its clause ids and figures are its sources' own, and the judge finds it stated there. */
export async function checkStatement(
  evidence: CheckContext,
  { text, nearby, isLabel }: ModelStatement,
): Promise<StatementCheck> {
  const { knowledge, sources } = evidence;
  const cited = readCitations(knowledge, sources, text);
  if (!cited) return { holds: false };
  const { cites, prose } = cited;
  const basis = [cites, nearby, sources].find((list) => list.length > 0) ?? [];
  if (!holdsFigures(knowledge, basis, prose)) return { holds: false };
  // A citation by itself, as after a full stop, says nothing.
  if (!/\p{L}/u.test(prose)) return { holds: true, cites };

  let denial = 0;
  for (const source of basis) {
    const readings = await readSource(evidence, source, prose);
    denial = Math.max(
      denial,
      ...readings.map(({ label, chances }) => (label === 'contradicts' ? chances.contradicts : 0)),
    );
    const isStated = readings.some(({ label, chances }) => label === 'states' && chances.states > denial);
    if (isStated && holdsFigures(knowledge, cites.length > 0 ? cites : [source], prose)) {
      return { holds: true, cites, restates: basis === sources && !isLabel ? source : undefined };
    }
  }
  return isLabel && denial === 0 ? { holds: true, cites: [] } : { holds: false };
}
