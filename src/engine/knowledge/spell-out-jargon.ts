import type { Language } from '../../contract/languages.js';

/** Shorthand that practitioners type and that the catalogues spell out. An ambiguous one, such as "IR", is left alone. */
const JARGON: Record<string, string> = {
  bcp: 'business continuity plan',
  bcr: 'binding corporate rules',
  cde: 'cardholder data environment',
  drp: 'disaster recovery plan',
  gpai: 'general-purpose ai model',
  infosec: 'information security',
  irp: 'incident response plan',
  jml: 'joiner mover leaver access',
  nc: 'nonconformity',
  ncr: 'nonconformity report',
  ofi: 'opportunity for improvement',
  pentest: 'penetration test',
  pentesting: 'penetration testing',
  rca: 'root cause analysis',
  scc: 'standard contractual clauses',
  tprm: 'third-party supplier risk management',
  uar: 'user access review',
  vuln: 'vulnerability',
};

/** Matched in capitals only, or "TOM" would be any Tom. */
const GERMAN_JARGON: Record<string, string> = {
  AVV: 'Vertrag zur Auftragsverarbeitung',
  TOM: 'technische und organisatorische Maßnahmen zur Sicherheit der Verarbeitung',
  VVT: 'Verzeichnis von Verarbeitungstätigkeiten',
};

const SHORTHAND = new RegExp(String.raw`\b(${Object.keys(JARGON).join('|')})s?\b`, 'g');
const GERMAN_SHORTHAND = new RegExp(
  String.raw`(?<![\p{L}\d])(${Object.keys(GERMAN_JARGON).join('|')})s?(?![\p{L}\d])`,
  'gu',
);
const STAFF_COUNT = /\b\d[\d,]{0,6} (?:employees|staff|workers)\b/g;

/** Adds the long form to a subject, which in English is folded. The short form stays, since it may be a keyword. */
export function spellOutJargon(subject: string, language: Language): string {
  if (language === 'de')
    return subject.replace(GERMAN_SHORTHAND, (written, short: string) => `${GERMAN_JARGON[short]} (${written})`);
  if (language !== 'en') return subject;
  return (
    subject
      .replace(SHORTHAND, (written, short: string) => `${JARGON[short]} (${written})`)
      // Whoever gives their size asks whether a threshold applies, and not about employees.
      .replace(STAFF_COUNT, 'headcount threshold ($&)')
  );
}
