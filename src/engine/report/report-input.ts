import type { Analysis } from '../../contract/documents/analysis.js';
import type { Language } from '../../contract/languages.js';

export interface ReportInput {
  documentName: string;
  standardName: string;
  analysis: Analysis;
  timestamp: Date | string | number;
  /** For the report's own labels; the analysis keeps the language it was written in. */
  language: Language;
}
