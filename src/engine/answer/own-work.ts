import type { Analysis } from '../../contract/documents/analysis.js';
import type { KnownAdopter } from '../templates/fill-template.js';

/** What is due, and each register. */
export const WORK_LISTS = ['due', 'risks', 'suppliers', 'incidents', 'findings', 'processing', 'requests'] as const;
export type WorkListName = (typeof WORK_LISTS)[number];

export interface WorkList {
  open: number;
  overdue: number;
  /** The most pressing first, ten at most. `detail` is in the asker's language. */
  items: { title: string; detail?: string; dueOn?: string; overdue: boolean }[];
}

/** The verdicts on one document, or on the library. */
export interface Results {
  documentName: string;
  analysis: Analysis;
  /** The library documents that its findings quote. */
  documentIds?: string[];
}

/** An answer that an administrator wrote. */
export interface OwnAnswer {
  id: string;
  questions: string[];
  answer: string;
  /** As `FRAMEWORK:CLAUSE`. */
  clauses: string[];
}

/** An organisation's own records, read only when a question is about them. Nothing where the asker may not see them. */
export interface OwnWork {
  /** The latest finished assessment, of one of `frameworks` if any are given. */
  assessment(frameworks: readonly string[]): Promise<Results | undefined>;
  list(name: WorkListName): Promise<WorkList | undefined>;
  /** Its name, and its answers in earlier templates. */
  adopter(): Promise<KnownAdopter | undefined>;
}
