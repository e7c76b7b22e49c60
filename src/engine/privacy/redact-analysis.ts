import type { Analysis, Quote } from '../../contract/documents/analysis.js';
import { redactForStorage } from './redact-for-storage.js';

/** A secret may run across a quote's edge, or be known only by the words before it, so the passage is judged whole. */
export function redactQuote<Cited extends Quote>(cited: Cited): Cited {
  const { heading, lead } = cited;
  const quote = { ...cited, heading: heading && redactForStorage(heading), lead: lead && redactForStorage(lead) };
  const passage = quote.before + quote.text + quote.after;
  const redacted = redactForStorage(passage);
  if (redacted === passage) return quote;
  const at = redacted.indexOf(quote.text);
  if (at < 0) return { ...quote, before: '', text: redacted, after: '' };
  return { ...quote, before: redacted.slice(0, at), after: redacted.slice(at + quote.text.length) };
}

/** A report never keeps a secret or a full card number, wherever in it the document's words ended up. */
export function redactAnalysis(analysis: Analysis): Analysis {
  const findings = analysis.findings.map((finding) => ({ ...finding, quotes: finding.quotes.map(redactQuote) }));
  const redacted = new Map<string, string>();
  const redact = (text: string): string => {
    if (!redacted.has(text)) redacted.set(text, redactForStorage(text));
    return redacted.get(text) as string;
  };
  return JSON.parse(
    JSON.stringify({ ...analysis, findings }, (_, value) => (typeof value === 'string' ? redact(value) : value)),
  );
}
