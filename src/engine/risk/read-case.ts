import type { Cues } from './cue-families.js';

/** A question taken apart by how each piece is meant. */
export interface Case {
  whole: string;
  /** Sentences without what the asker wants to guard against. */
  meant: string[];
  /** Clauses that are not supposed either. */
  actual: string[];
  /** Those of them that give an account of events, and do not ask or describe routine work. */
  told: string[];
  /** Whether the question is about someone's case at all. */
  concrete: boolean;
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[?!;。؟\n])|(?<=\.)(?<!\b(?:mr|ms|mrs|dr|sr|sra|art))(?=\s)/).filter((part) => part.trim());
}

function before(text: string, cue: RegExp): string {
  const at = text.search(cue);
  return at < 0 ? text : text.slice(0, at);
}

/** Takes folded text. `likelyLanguage` is false when the text seems to be in another language than the cues. */
export function readCase(whole: string, cues: Cues, likelyLanguage: boolean): Case {
  const meant: string[] = [];
  const actual: string[] = [];
  const told: string[] = [];
  let asks = false;
  for (const sentence of sentencesOf(whole)) {
    // "If we report yesterday's leak" supposes the report, not the leak.
    const dated = cues.recent.test(sentence);
    const unguarded = dated ? sentence : before(sentence, cues.guarding);
    const clauses = sentence.split(/[,:،—]| - /).map((clause) => clause.trim());
    meant.push(unguarded);
    let asking = false;
    for (const [index, clause] of clauses.entries()) {
      asking ||= cues.asking.test(clause) || (index === clauses.length - 1 && /[?؟]$/.test(clause));
      const real = dated ? clause : before(before(clause, cues.guarding), cues.supposing);
      actual.push(real);
      if (!asking && !cues.programme.test(real)) told.push(real);
      if (real !== clause) break;
    }
    asks ||= asking;
  }
  const personal = [cues.own, cues.person, cues.recent].some((cue) => cue.test(whole));
  // An account is a case even without "we" ("Laptop stolen. Who must be told?"), but bare search words are not.
  const recounts = likelyLanguage && told.some(Boolean) && (asks || /[.!。]$/.test(whole.trim()));
  return { whole, meant, actual, told, concrete: personal || recounts };
}
