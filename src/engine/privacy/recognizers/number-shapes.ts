import { anyWord, type Surroundings } from './recognizer.js';

const DAY_OR_MONTH = String.raw`[0-3]?\d`;
const YEAR = String.raw`(?:1[4-9]|20)\d\d`;
const DATE = new RegExp(
  String.raw`^(?:${DAY_OR_MONTH}([./ -])${DAY_OR_MONTH}\1${YEAR}|${YEAR}([./ -])[01]?\d\2${DAY_OR_MONTH})(?:[ -]{1,3}[\d./ -]*)?$`,
);
const YEARS = new RegExp(String.raw`^\(?${YEAR}(?:[ /()-]{1,3}${YEAR}\)?)*$`);
const CURRENCY = anyWord(
  '[$€£¥]|eur(?:os?)?|usd|gbp|chf|brl|mxn|cny|rmb|sar|aed|egp|dollars?|d[óo]lares|pesos|reais|pounds|francs',
  '元|美元|欧元|ريال|درهم|جنيه|دولار|يورو',
);
const COUNTED = anyWord(
  '%|‰|[kmgt]b|bytes|kwh|mwh|t|tco2e?|tonnes?|tons?|km|m2|mg|ml|kg|ui?|mm3?|days?|hours?|years?|months?|characters|digits',
  'records|rows|users|people|persons|individuals|customers|patients|employees|transactions|times',
  'd[íi]as|horas|a[ñn]os|registros|personas|pessoas|clientes|usu[áa]rios|habitant(?:e?s)|jours|heures|ans|personnes|clients',
  'tagen?|stunden|jahren?|personen|kunden|datens[äa]tzen?|einwohnern?|条|人|名|吨|万|亿|天|平方|سجل|شخص|عميل|يوم|طن|نسمة',
);
const UNIT_AFTER = new RegExp(`^(?:[.,]\\d{1,2})? ?(?:de |d')?(?:${CURRENCY}|${COUNTED})`, 'iu');
const CURRENCY_BEFORE = new RegExp(`${CURRENCY} ?$`, 'iu');
const REFERENCE_BEFORE = new RegExp(
  `${anyWord(
    'iso|iec|ieee|din|bs|nist|sp|fips|rfc|cve|cwe|gb/t|gb|isbn|issn|doi|celex|cfr|u\\.s\\.c|fr|regulation|directive|decision|law',
    'clauses?|sections?|art(?:icles?)?|requirements?|req|controls?|version|v|build|release|§|invoice|order|ticket|commit|timestamp',
    'reglamento|r[èe]glement|regulamento|verordnung|factura|facture|fatura|rechnung|pedido|commande|订单号?|工单号?|发票号?|فاتورة',
  )}[ .:#°º-]{0,3}(?:no\\.? ?|number )?$`,
  'iu',
);

export function isDate(value: string): boolean {
  return DATE.test(value) || YEARS.test(value);
}

export function isAmount(value: string, { before, after }: Surroundings): boolean {
  if (CURRENCY_BEFORE.test(before.slice(-10)) || /^[1-9]\d{0,3}(?:[ .,]?000){2,}$/.test(value)) return true;
  // After a long run of bare digits or a leading zero, the next word is seldom its unit.
  return /^(?:[1-9]\d{0,8}|[1-9]\d{0,2}(?:[ .,]\d{3})+)(?:[.,]\d{1,2})?$/.test(value) && UNIT_AFTER.test(after);
}

/** The number of a clause, a standard, a law or a business document: the subject of a question, not a person. */
export function isReference({ before }: Surroundings): boolean {
  return REFERENCE_BEFORE.test(before.slice(-24));
}
