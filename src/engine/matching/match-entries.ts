import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import { perCorpus } from '../knowledge/per-corpus.js';
import { foldText } from '../text/fold-text.js';
import { searchTerms } from '../text/search-terms.js';
import { entryCorpus, leadOf, type WrittenEntry } from './entries.js';
import { chanceFrom, fittedWeights, logOf, type Signals } from './fitted-weights.js';
import { type EntryQuery, proposeEntries } from './propose-entries.js';
import { readEntry, signOf } from './read-entry.js';

export interface Candidate {
  entry: WrittenEntry;
  /** That it answers the question. */
  chance: number;
  /** Set only where that word surely answers the question as it was put. */
  lead?: 'yes' | 'no';
  share: number;
  signals: Signals;
  /** For yes against no, where the question is one for either and the entry leads with one. */
  yesSignals?: Signals;
}

/** This many are weighed. In English the matcher reads each, in about 30 ms. */
const WEIGHED = 6;

const bare = (text: string): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');
const remember = perCorpus<Map<string, WrittenEntry>>();

/** A question that we offered to click must give the entry that it came from, whatever the models make of it. */
export function findOffered({ knowledge }: Engine, text: string, language: Language): WrittenEntry | undefined {
  const corpus = entryCorpus(knowledge.guides);
  const offered = remember(corpus, language, () => {
    const pairs = corpus.items.flatMap((entry) =>
      entry
        .textIn(language)
        .questions.slice(0, 'guide' in entry.written ? undefined : 1)
        .map((question): [string, WrittenEntry] => [bare(question), entry]),
    );
    return new Map(pairs);
  });
  return offered.get(bare(text));
}

/** Search proposes entries, the matcher reads each, and fitted weights give its chance. The likeliest comes first. */
export async function matchEntries(engine: Engine, query: EntryQuery): Promise<Candidate[]> {
  const { text, language, understanding } = query;
  const { intent, form } = understanding;
  const fitted = fittedWeights();
  const reader = language === 'en' ? 'english' : 'other';
  const proposals = await proposeEntries(engine, query, WEIGHED);
  // Sent together, so that the worker never waits for this thread between them.
  const readings = await Promise.all(
    (language === 'en' ? proposals : []).map(({ entry }) => {
      const { questions, answer } = entry.textIn(language);
      return readEntry(engine.models, text, { question: questions[0] ?? '', leads: leadOf(entry), answer });
    }),
  );
  const bestOdds = Math.max(...readings.map(({ odds }) => odds));
  const bestShare = Math.max(...proposals.map(({ share }) => share));

  return proposals
    .map(({ entry, share, yesOdds, signals: searched }, at): Candidate => {
      const reading = readings[at];
      const signals = {
        ...searched,
        ...(reading
          ? { odds: reading.odds, oddsLag: bestOdds - reading.odds }
          : { isTranslated: Number(entry.textIn(language).language === language) }),
        shareLag: logOf(bestShare) - logOf(share),
        demand: 'guide' in entry.written ? 0 : entry.written.demand - 2,
        length: Math.log(1 + searchTerms(text, language).length) - 2,
        beyondUs: (intent['off-topic'] ?? 0) + (intent.unknowable ?? 0),
      };
      const candidate = { entry, chance: chanceFrom(signals, fitted.entry[reader]), share, signals };
      const own = signOf(leadOf(entry));
      if (own === 0 || Math.min(form.closed ?? 0, reading?.closed ?? 1) < 0.5) return candidate;
      const yesSignals = {
        own,
        encoder: yesOdds,
        ...(reading && { outright: reading.outright, relative: reading.relative }),
      };
      const yes = chanceFrom(yesSignals, fitted.yes[reader]);
      const lead = yes >= fitted.least.lead ? 'yes' : 1 - yes >= fitted.least.lead ? 'no' : undefined;
      return { ...candidate, yesSignals, lead };
    })
    .sort((a, b) => b.chance - a.chance);
}
