import type { Profile } from '../../contract/accounts/profile.js';
import type {
  AnswerOrigin,
  AnswerStage,
  Citation,
  Fit,
  OutboundRecord,
  Risk,
  WebResult,
} from '../../contract/chat/answer.js';
import type { ManagerId } from '../../contract/chat/managers.js';
import type { Language } from '../../contract/languages.js';
import type { SearchableDocument } from '../library/index-document.js';
import type { MaskerOptions } from '../privacy/create-masker.js';
import type { Placeholder } from '../privacy/placeholder.js';
import type { OwnAnswer, OwnWork, Results } from './own-work.js';
import type { Part } from './parts.js';

/** What the next question needs to know of an answer, and cannot read from its text. It may hold users' words. */
export interface Memo {
  intent?: string;
  /** The key of the written answer that was given. */
  entry?: string;
  /** The question that it answered, in words that stand alone. */
  subject?: string;
  /** Where the asker said that they are. */
  countries?: string[];
  /** The frameworks that it was about. */
  frameworks?: string[];
  /** A decision table that is being worked through, with the facts given so far. */
  decision?: { table: string; facts: Record<string, string | number | boolean> };
}

export interface Turn {
  question: string;
  parts: Part[];
  citations: Pick<Citation, 'framework' | 'clause'>[];
  memo?: Memo;
}

export interface QuestionToAnswer {
  text: string;
  /** The language to answer in; detected when left out. */
  language?: Language;
  /** Limits the sources to one catalogue. */
  framework?: string;
  /** Earlier turns of the conversation, oldest first. */
  history?: readonly Turn[];
  /** What the conversation's last answer returned, so that a person keeps one placeholder throughout. */
  placeholders?: readonly Placeholder[];
  /** The most sentences or list items that the answer may have. */
  maxItems?: number;
  manager?: ManagerId;
  maskingTerms?: MaskerOptions['terms'];
  /** The risk score from which `risk.hold` is set. */
  holdThreshold?: number;
  webSearch?: boolean;
  /** The conversation's last review, which the question may be about. */
  review?: Results;
  /** The organisation's library. */
  documents?: readonly SearchableDocument[];
  profile?: Profile;
  ownAnswers?: readonly OwnAnswer[];
  ownWork?: OwnWork;
  signal?: AbortSignal;
  /** Checked paragraphs as they are ready. The answer's `text` replaces them, since a model can still fail. */
  onParagraph?: (paragraph: string) => void;
  onStage?: (stage: AnswerStage) => void;
}

export interface Answer {
  /** With personal data restored. */
  parts: Part[];
  /** The parts as the asker reads them, in Markdown. */
  text: string;
  language: Language;
  fit: Fit;
  choices: string[];
  memo?: Memo;
  /** For a live incident: its reporting deadlines, in Markdown. Our own text, which is shown even while the rest is held. */
  deadlines?: string;
  /** Best first; empty when the sources do not answer the question. */
  citations: Citation[];
  webResults: WebResult[];
  followUps: string[];
  /** The library documents that its parts quote. */
  quotedDocumentIds?: string[];
  origin: AnswerOrigin;
  /** For the operator's log; it holds no user's text. */
  fallbackReason?: string;
  /** Whether `maxItems` left something out. */
  shortened: boolean;
  risk: Risk;
  /** What a reviewer may see. */
  masked: { question: string; answer: string };
  /** Holds the real values: store it sealed. */
  placeholders: Placeholder[];
  /** Empty when nothing left this server. */
  outbound: OutboundRecord[];
}
