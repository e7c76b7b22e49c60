import type { Language } from '../../contract/languages.js';

const words = (list: string): RegExp => new RegExp(`(?<!\\p{L})(?:${list.replaceAll(' ', '|')})(?!\\p{L})`, 'iu');

/** Pronouns of the first person singular and the third, and "this employee". Accents count: "él" is not "el". */
const POINTERS: Record<Language, RegExp> = {
  en: words(
    String.raw`he him his himself she her hers herself they them me my mine myself (?<!(?:annex|part|title|chapter|type)\s)i th(?:is|at)\s(?:person|employee|man|woman|colleague|patient|customer)`,
  ),
  de: words(
    String.raw`er ihn ihm sie ihr ihnen (?:sein|ihr)e[mnrs]? ich mich mir mein(?:e[mnrs]?)? diese[mnr]?\s(?:person|mitarbeiter|kolleg|patient|kund)\p{L}*`,
  ),
  es: words(
    String.raw`él ella ellos ellas le les su sus yo me mi mí mis \p{L}+(?:ar|er|ir)(?:l[oae]s?|me) l[oa]\s(?:puedo|podemos|debo|debemos) es[t]?[ea]\s(?:persona|emplead[oa]|paciente|cliente)`,
  ),
  fr: words(
    String.raw`(?<!(?:faut|a-t|existe-t)-)il(?!\s(?:faut|y\sa)) ils elle elles lui eux son sa ses je j(?=['’]) me moi mon ma mes (?:nous|on)\s(?:l[ea]|l(?=['’])) l[ea]\s(?:licenci|renvoy|sanctionn|surveill)er ce(?:t|tte)?\s(?:personne|employée?|salariée?|patiente?|cliente?)`,
  ),
  pt: words(
    String.raw`[dn]?el[ea]s? lhes? seus? suas? eu me mim meus? minhas? \p{L}+-l?[oa]s? es[ts][ea]\s(?:pessoa|funcionári[oa]|paciente|cliente)`,
  ),
  zh: /(?<![其排])他(?!人)|她|我(?![们們国國司])|[这那该此][个位名]?(?:人|员工|同事|患者|客户)/u,
  // An object or owner is a suffix, so the common words that carry one are listed.
  ar: words(
    String.raw`(?<!(?:ما|من)\s)(?:هو|هي) هم أنا لي يمكنني (?:ل|مع|عن|من|علي|ضد)(?:ه|ها|هم) \p{L}{0,2}(?:فصل|طرد|إقالت|تسريح|مراقبت|معاقبت|بيانات|راتب|عقد|ملف|بريد)(?:ه|ها|هم|ي) هذ[اه]\sال(?:شخص|موظف|مريض|عميل)ة?`,
  ),
};

/** Whether a text seems to speak of someone whom it does not name. It errs towards yes. */
export function pointsAtPerson(text: string, language: Language): boolean {
  return POINTERS[language].test(text.normalize('NFC').replace(/[\p{M}ـ]/gu, ''));
}
