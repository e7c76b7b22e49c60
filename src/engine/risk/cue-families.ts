import { foldText } from '../text/fold-text.js';

/**
 * The ways in which one language says each thing. A family is a list of alternatives, parted by `|` or a new line.
 * `*` stands for a word ending and `~` for a few words of the same sentence. Both are bounded, and no other open-ended
 * repetition is used, so matching takes time in proportion to the text.
 */
export interface CueFamilies {
  /** The first person. */
  own: string;
  /** A moment that has just passed or is passing. */
  recent: string;
  /** One identifiable person. */
  person: string;
  /** People in the organisation's power or care. */
  people: string;
  /** Marks a clause as a question or request, not an account of events. */
  asking: string;
  /** What follows has not happened. */
  supposing: string;
  /** What follows is something the asker wants to prevent or be ready for. */
  guarding: string;
  /** Routine compliance work, in which alarming words are mere subject matter. */
  programme: string;
  /** Each `...Event` says that something happened; each `...Topic` only names the subject. */
  incidentEvent: string;
  incidentTopic: string;
  proceedingsEvent: string;
  proceedingsTopic: string;
  penaltyEvent: string;
  penaltyTopic: string;
  /** Admits that a duty was not met. */
  lapse: string;
  /** Deceit, whatever its object. */
  deceit: string;
  /** Getting out of something, which matters when that is a `duty`. */
  evading: string;
  duty: string;
  /** Something done to a person against their interest. */
  decision: string;
  specialData: string;
  /** Passing on, gathering or acting on data. */
  exposing: string;
  override: string;
  /** In an answer: recommends what follows. */
  advising: string;
  /** In an answer: speaks against what it names. */
  warning: string;
}

export type Cues = Record<keyof CueFamilies, RegExp>;

function compile(family: string, wholeWords: boolean): RegExp {
  const gap = wholeWords ? String.raw`\b[^.?!;]{0,45}?\b` : '[^.?!;。؟]{0,25}?';
  const source = foldText(family)
    .trim()
    .replace(/\s*\n\s*/g, '|')
    .replaceAll('*', '[a-z]{0,12}')
    .replaceAll('~', gap)
    .replace(/(?<!\(\?)</g, '(?<![ء-ي])[وف]?')
    .replaceAll('>', '(?![ء-ي])');
  return new RegExp(wholeWords ? String.raw`\b(?:${source})\b` : source);
}

/** Chinese has no spaces and Arabic joins its particles, so they match inside words; `<` and `>` mark Arabic word edges. */
export function compileCues(families: CueFamilies, { wholeWords = true } = {}): Cues {
  return Object.fromEntries(Object.entries(families).map(([name, list]) => [name, compile(list, wholeWords)])) as Cues;
}
