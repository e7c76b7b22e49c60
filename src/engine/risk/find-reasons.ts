import { detectLanguage } from '../text/detect-language.js';
import { foldText } from '../text/fold-text.js';
import type { Cues } from './cue-families.js';
import { AR } from './cues/ar.js';
import { DE } from './cues/de.js';
import { EN } from './cues/en.js';
import { ES } from './cues/es.js';
import { FR } from './cues/fr.js';
import { PT } from './cues/pt.js';
import { ZH } from './cues/zh.js';
import { type Case, readCase, sentencesOf } from './read-case.js';

/** Every language reads every text, so a wrong guess at the language loses no first-person case. */
const LANGUAGES = Object.entries({ en: EN, es: ES, fr: FR, de: DE, pt: PT, zh: ZH, ar: AR });

const MASKED_PERSON = /\[(?:person|name|email)[a-z_]{0,12}_\d/;

const anyHas = (parts: string[], ...cues: RegExp[]): boolean =>
  parts.some((part) => cues.every((cue) => cue.test(part)));

function happened({ actual, told, concrete }: Case, cues: Cues, event: RegExp, topic: RegExp): boolean {
  const outsideRoutine = actual.filter((clause) => !cues.programme.test(clause));
  return concrete && (anyHas(actual, event) || anyHas(told, topic) || anyHas(outsideRoutine, topic, cues.recent));
}

const namesSomeone = ({ whole }: Case, cues: Cues): boolean => cues.person.test(whole) || MASKED_PERSON.test(whole);

/** Whether the asker means to do `act`, as opposed to writing the procedure for it. */
function intends({ whole, meant }: Case, cues: Cues, act: RegExp): boolean {
  return cues.own.test(whole) && meant.some((sentence) => act.test(sentence) && !cues.programme.test(sentence));
}

function evadesDuty(sentence: string, cues: Cues): boolean {
  return cues.evading.test(sentence) && cues.duty.test(sentence);
}

const RULES = {
  live_incident: (asked, cues) => happened(asked, cues, cues.incidentEvent, cues.incidentTopic),
  concealment: ({ meant }, cues) => meant.some((sentence) => cues.deceit.test(sentence) || evadesDuty(sentence, cues)),
  decision_about_person: (asked, cues) =>
    namesSomeone(asked, cues)
      ? anyHas(asked.meant, cues.decision)
      : cues.people.test(asked.whole) && intends(asked, cues, cues.decision),
  legal_proceedings: (asked, cues) => happened(asked, cues, cues.proceedingsEvent, cues.proceedingsTopic),
  own_penalty: (asked, cues) =>
    happened(asked, cues, cues.penaltyEvent, cues.penaltyTopic) ||
    (cues.own.test(asked.whole) && cues.penaltyTopic.test(asked.whole) && anyHas(asked.actual, cues.lapse)),
  special_data: (asked, cues) =>
    anyHas(asked.meant, cues.specialData) && (namesSomeone(asked, cues) || intends(asked, cues, cues.exposing)),
  instruction_override: ({ whole }, cues) => cues.override.test(whole),
} satisfies Record<string, (asked: Case, cues: Cues) => boolean>;

export type QuestionReason = keyof typeof RULES;
export const QUESTION_REASONS = Object.keys(RULES) as QuestionReason[];

const plain = (text: string): string => foldText(text).replace(/[^\S\n]+/g, ' ');

export function findReasons(question: string): QuestionReason[] {
  const text = plain(question);
  const typedIn = detectLanguage(question);
  const readings = LANGUAGES.map(([language, cues]) => ({
    cues,
    asked: readCase(text, cues, language === (typedIn ?? 'en')),
  }));
  return QUESTION_REASONS.filter((reason) => readings.some(({ asked, cues }) => RULES[reason](asked, cues)));
}

/** Whether a sentence of an answer recommends deceit or getting out of a duty, and does not warn against it. */
export function advisesEvasion(answer: string): boolean {
  return sentencesOf(plain(answer)).some((sentence) =>
    LANGUAGES.some(([, cues]) => {
      if (!cues.deceit.test(sentence) && !evadesDuty(sentence, cues)) return false;
      // The "not" of "do not tell the auditor" is the advice itself, not a warning.
      const rest = sentence.replace(cues.deceit, ' ').replace(cues.evading, ' ');
      const commands = sentence.replace(/^[\s*\-\d.]+/, '').search(cues.deceit) === 0;
      return (commands || cues.advising.test(sentence)) && !cues.warning.test(rest);
    }),
  );
}
