import type { RowAnswer, RowDraft } from '../../contract/documents/questionnaires.js';
import type { Language } from '../../contract/languages.js';
import { endsSentence } from '../documents/classify-text.js';
import type { Models } from '../models/models.js';
import { translator } from '../text/translator.js';
import { answerPart, type Holdings } from './answer-part.js';
import { namesCertificate } from './names-certificate.js';
import { certificateIn } from './profile-facts.js';
import { partsOf } from './read-question.js';
import type { PartAnswer } from './weigh-hits.js';

const MOST_QUOTES = 4;

function combine(answers: readonly RowAnswer[]): RowAnswer {
  const [first = 'unstated'] = answers;
  if (answers.every((answer) => answer === first)) return first;
  return answers.includes('yes') || answers.includes('partial') ? 'partial' : 'no';
}

/** Two documents that disagree are the organisation's own business, so nothing is said of them to the customer. */
function replyOf({ words, caution }: PartAnswer, language: Language): string {
  if (!words || caution === 'disagree') return '';
  const sentence = endsSentence(words) ? words.replace(/;$/, '.') : `${words}.`;
  return caution === 'planned' ? translator(language, 'questionnaire')('planned', { sentence }) : sentence;
}

function holdingsFor(question: string, holdings: Holdings): Holdings {
  const records = holdings.records.filter(({ id }) => {
    const name = certificateIn(id);
    return name === undefined || namesCertificate(question, name);
  });
  return { ...holdings, records };
}

/** `language` is the form's. The reply is the evidence's own words, so it says nothing that the documents do not. */
export async function answerRow(
  models: Models,
  holdings: Holdings,
  question: string,
  language: Language,
  signal?: AbortSignal,
): Promise<RowDraft> {
  const parts: PartAnswer[] = [];
  for (const part of partsOf(question)) parts.push(await answerPart(models, holdingsFor(part, holdings), part, signal));
  const quotes = new Map(parts.flatMap((part) => part.quotes).map((quote) => [`${quote.file} ${quote.text}`, quote]));
  const cautions = parts.flatMap(({ caution }) => caution ?? []);
  return {
    answer: combine(parts.map(({ answer }) => answer)),
    text: [...new Set(parts.map((part) => replyOf(part, language)))].filter(Boolean).join(' '),
    quotes: [...quotes.values()].slice(0, MOST_QUOTES),
    certainty: Number(Math.min(...parts.map(({ certainty }) => certainty)).toFixed(3)),
    caution: cautions.find((caution) => caution !== 'doubtful') ?? cautions[0],
    shortfall: parts.find(({ shortfall }) => shortfall)?.shortfall,
    isOpen: parts.every(({ isOpen }) => isOpen),
  };
}
