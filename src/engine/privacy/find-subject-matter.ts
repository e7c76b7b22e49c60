import type { Span } from '../text/span.js';
import { anyWord } from './recognizers/recognizer.js';
import { rangesOf } from './span.js';

const LAWS_NAMED_AFTER_PEOPLE = [
  'sarbanes(?:[ -]oxley)?|dodd[ -]frank|gramm[ -]leach(?:[ -]bliley)?|glass[ -]steagall|kennedy[ -]kassebaum|schrems i{1,2}',
  "(?:loi )?sapin (?:ii|2)|loi sapin|basel i{2,3}|(?:stark|martyn's|megan's|benford's) law|volcker rule|diffie[ -]hellman",
  '萨班斯(?:[·-]?奥克斯利)?|多德[·-]?弗兰克|سارب[اي]نز(?:[ -]?[أا]وكسلي)?',
];
const STANDARDS = [
  'gdpr|rgpd|dsgvo|lgpd|hipaa|hitech|erisa|ferpa|coppa|glba|dsar|iban|ccpa|cpra|pipl|pdpl|nis ?2|csrd|esrs|esg|sox|pci(?:[ -]dss)?|soc ?[123]|nist|fedramp',
  'iso|iec|cobit|cnil|aepd|anpd|edpb|enisa|ciso|dpo|rssi|dpia|isms|ephi|clauseway|annex [a-z]|anexo [a-z]|annexe [a-z]|anhang [a-z]',
];
/** Arabic has no capitals, so beside a value these labels pass for its owner's name. */
const CONTACT_LABELS = '(?<![ء-ي])و?(?:البريد(?: ال[إا]لكتروني)?|الهاتف|الجوال)(?![ء-ي])';
const NAMED = new RegExp(anyWord(...LAWS_NAMED_AFTER_PEOPLE, ...STANDARDS, CONTACT_LABELS), 'giu');

const CLAUSE_ID = new RegExp(
  [
    String.raw`(?:[Aa]rt(?:icles?|ículo|igo|ikel)?\.?|§|المادة) ?\d{1,3}(?:\.\d{1,4})?(?:\(\w{1,4}\)){0,6}`,
    String.raw`(?:[A-Z]{1,2}\.?)?\d{1,3}(?:\.\d{1,4}){1,4}(?:\(\w{1,4}\)){0,6}`,
    String.raw`(?:Annexe?|Anexo|Anhang) [IVX]{1,4}(?:, point \d{1,2}(?:\(\w\))?)?`,
    String.raw`1798\.\d{2,3}(?:\.\d{1,3})?(?:\(\w{1,4}\)){0,6}`,
    String.raw`(?:GV|ID|PR|DE|RS|RC)\.[A-Z]{2}(?:-\d\d)?|(?:GOVERN|MAP|MEASURE|MANAGE) \d(?:\.\d{1,2})?`,
    String.raw`\d{1,3} (?:FR|CFR|U\.S\.C\.|Stat\.) \d{1,6}`,
    // In capitals these are not the given names.
    'DORA|PHI|ICO',
  ]
    .map((form) => String.raw`(?<![A-Za-z\d.])(?:${form})(?![A-Za-z\d])`)
    .join('|'),
  'g',
);
const TITLE =
  /(?<![\p{L}])(?:(?:Mr|Mrs|Ms|Mme|Mlle|Sra?|Dra?|Prof|Herrn?|Frau|Monsieur|Madame|Mademoiselle|Docteur)\.?|الدكتورة?)(?= \p{L})/gu;

/** What a question is about, and what the tagger may therefore never mask. Recognizers do their own checking. */
export function findSubjectMatter(text: string): Span[] {
  return [NAMED, CLAUSE_ID, TITLE].flatMap((pattern) => rangesOf(text, pattern));
}
