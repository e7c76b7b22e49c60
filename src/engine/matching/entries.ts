import type { Language } from '../../contract/languages.js';
import { type AnswerEntry, answerWording, loadAnswerBank } from '../knowledge/answer-bank.js';
import { loadFurtherWordings } from '../knowledge/answer-wordings.js';
import type { Corpus } from '../knowledge/corpus.js';
import type { Guide } from '../knowledge/guides.js';
import { guideTranslation } from '../knowledge/translations.js';

export interface EntryText {
  /** The plainest first. */
  questions: string[];
  answer: string;
  /** English, where it has no translation. */
  language: Language;
}

/** Something written ahead of time that can answer a question: one of the bank's answers, or a guide. */
export interface WrittenEntry {
  /** `SUBJECT/ID`. A guide's subject is `guide`. */
  key: string;
  subject: string;
  clauses: string[];
  written: AnswerEntry | { guide: Guide };
  textIn(language: Language): EntryText;
}

function fromBank([key, written]: [string, AnswerEntry]): WrittenEntry {
  return {
    key,
    subject: key.slice(0, key.indexOf('/')),
    clauses: written.clauses,
    written,
    textIn(language) {
      const translated = answerWording(key, language);
      return translated ? { ...translated, language } : { ...written, language: 'en' };
    },
  };
}

function fromGuide(guide: Guide): WrittenEntry {
  return {
    key: `guide/${guide.id}`,
    subject: 'guide',
    clauses: [...new Set([guide.lead, ...guide.steps].flatMap(({ cites }) => cites))],
    written: { guide },
    textIn(language) {
      const translated = guideTranslation(guide, language);
      return translated
        ? { questions: translated.questions, answer: translated.lead, language }
        : { questions: guide.questions, answer: guide.lead.text, language: 'en' };
    },
  };
}

export const leadOf = ({ written }: WrittenEntry): 'yes' | 'no' | undefined =>
  'guide' in written ? undefined : written.leads;

export const questionOf = (entry: WrittenEntry, language: Language): string =>
  entry.textIn(language).questions[0] as string;

const corpora = new WeakMap<readonly Guide[], Corpus<WrittenEntry>>();

/** The bank and the guides, as word matching sees them. */
export function entryCorpus(guides: readonly Guide[]): Corpus<WrittenEntry> {
  let corpus = corpora.get(guides);
  if (!corpus) {
    const items = [...[...loadAnswerBank()].map(fromBank), ...guides.map(fromGuide)];
    const searched = (language: Language): Corpus<WrittenEntry>['entries'] => {
      const further = loadFurtherWordings(language);
      return items.map((entry) => {
        const { questions, answer } = entry.textIn(language);
        const [title = '', ...others] = [...questions, ...(further.get(entry.key) ?? [])];
        return { title, questions: others, statements: [answer], keywords: [], extras: [] };
      });
    };
    corpus = { name: 'answers', items, entries: searched('en'), translated: searched };
    corpora.set(guides, corpus);
  }
  return corpus;
}
