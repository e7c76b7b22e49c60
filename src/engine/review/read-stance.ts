import type { Language } from '../../contract/languages.js';
import { englishTerms, stemsOf } from './english-terms.js';
import { isInstruction, type Phrasing, phrasingOf, shows } from './phrasing.js';

/**
 * How a sentence is meant. `negates` says that something is not done, and `admits` that a bad practice is: whether
 * either contradicts a clause depends on the clause. `excludes` is a negative fragment, such as "No shared accounts",
 * which is too terse to contradict anything. A `mention` or an `instruction` is never evidence.
 */
export type Stance = 'affirms' | 'prohibits' | 'plans' | 'negates' | 'excludes' | 'admits' | 'mention' | 'instruction';

export interface Reading {
  stance: Stance;
  /** For `negates` and `excludes`: the English stems of what is said not to happen. */
  negated?: string[];
}

/** Words that carry a negation on to their object: "we do not perform audits" is about audits. */
const LIGHT_WORDS = stemsOf(`not no never none nobody one neither nothing don doesn isn aren hasn haven didn lack
  use perform conduct carry out require maintain implement enforce provide apply place exist run operate make take keep
  currently yet present presently formal formally regular regularly routinely always longer ever time moment today
  company organisation staff employee mandatory optional established defined undergo receive offer stop kind
  installed deployed enabled configured done stored true process procedure`);

/** Not doing these is the safeguard itself. */
const HARMS =
  stemsOf(`share sell rent disclose reuse transfer access grant expose retaliate discriminate penalise charge
  bypass disable collect trade alter modify`);

function mainClause(folded: string, { aside, idiom }: Phrasing): string {
  const parts = folded.replace(idiom, ' ').split(/(?=[,(])|(?<=\))/);
  return parts.map((part) => part.slice(0, shows(part, aside) ? part.search(aside) : undefined)).join('');
}

const PHRASE_WORDS = 3;

const isLight = (stems: string[]): boolean => stems.some((stem) => LIGHT_WORDS.has(stem));

/** What a negation at this place is about, and the word that it falls on first. */
function negatedTerms(main: string, at: number, language: Language): { negated: string[]; head: string[] } {
  const before = englishTerms(main.slice(0, at), language, false)
    .filter((stems) => !isLight(stems))
    .flat();
  const rest = englishTerms(main.slice(at).replace(phrasingOf(language).negator, ' '), language, false);
  const after = rest.filter((stems) => !isLight(stems));
  // In "MFA is not enabled for contractors" the verb says little, and the subject is what is denied.
  const isPassive = before.length > 0 && isLight(rest[0] ?? []);
  const head = isPassive ? before.filter((stem) => stem === 'share') : (after[0] ?? before);
  // German puts the verb at either end of its clause, and Chinese puts the object before it.
  const isWhole = isPassive || language === 'de' || language === 'zh';
  if (isWhole) return { negated: [...before, ...after.flat()], head };
  // "No business continuity plan" denies a whole phrase, where "do not encrypt" denies a verb.
  const isPhrase = after.length > 0 && (isLight(rest[0] ?? []) || /^(?:no |lack|\S+ have )/.test(main.slice(at)));
  return { negated: isPhrase ? after.slice(0, PHRASE_WORDS).flat() : head, head };
}

function isStatement(folded: string, language: Language): boolean {
  const { predicate, gapHeading } = phrasingOf(language);
  return /[.。!]$/u.test(folded) || shows(folded, gapHeading) || (!/[|\t]/.test(folded) && shows(folded, predicate));
}

function readNegation(folded: string, main: string, at: number, language: Language): Reading {
  const { exception, lapse } = phrasingOf(language);
  if (shows(folded, exception) || shows(main, lapse)) return { stance: 'prohibits' };
  const { negated, head } = negatedTerms(main, at, language);
  const isHarm = (stem: string): boolean => HARMS.has(stem) && (stem !== 'access' || head.length === 1);
  if (head.some(isHarm)) return { stance: 'prohibits' };
  return { stance: isStatement(folded, language) ? 'negates' : 'excludes', negated };
}

/** Reads one folded sentence, or one part of it. */
export function readStance(folded: string, language: Language): Reading {
  const phrasing = phrasingOf(language);
  if (isInstruction(folded, language)) return { stance: 'instruction' };
  if (/[?؟]$/.test(folded) || shows(folded, phrasing.mention)) return { stance: 'mention' };

  const main = mainClause(folded, phrasing);
  if (shows(main, phrasing.waiver) && !shows(folded, phrasing.exception)) {
    return { stance: 'negates', negated: englishTerms(main, language).flat() };
  }
  if (shows(main, phrasing.prohibition)) return { stance: 'prohibits' };
  const negation = main.search(phrasing.negation);
  const plan = main.search(phrasing.plan);
  // "We do not plan to" denies; "we plan to stop" still only plans.
  if (negation >= 0 && (plan < 0 || negation <= plan)) return readNegation(folded, main, negation, language);
  if (plan >= 0) return { stance: 'plans' };
  if (shows(main, phrasing.lapse) && !shows(folded, phrasing.guard)) {
    return { stance: isStatement(folded, language) ? 'admits' : 'excludes' };
  }
  return { stance: 'affirms' };
}
