import type { Language } from '../../contract/languages.js';

export type OutlineTone = 'good' | 'warning' | 'bad' | 'neutral';

/** A status word. Its colour adds to the word and never replaces it. */
export interface Badge {
  text: string;
  tone: OutlineTone;
}

/** From 0 to 100. */
export interface Share {
  percent: number;
}

export type Cell = string | number | Badge | Share;

export interface OutlineTable {
  /** Widths are relative; a spreadsheet takes them as characters. */
  columns: { title: string; width: number }[];
  rows: Cell[][];
}

export type OutlinePart =
  | { type: 'heading'; level: 2 | 3; text: string; badge?: Badge }
  /** With `hasBlanks`, Word highlights whatever is in square brackets. */
  | { type: 'paragraph'; text: string; label?: string; style?: 'muted' | 'notice'; hasBlanks?: boolean }
  | { type: 'list'; items: string[]; ordered?: boolean; hasBlanks?: boolean }
  | { type: 'checklist'; items: { status: Badge; text: string }[] }
  | { type: 'facts'; facts: [label: string, value: string][] }
  | { type: 'scores'; scores: { label: string; percent: number; detail: string }[] }
  | { type: 'quote'; text: string; source: string }
  | ({ type: 'table' } & OutlineTable);

/** What a printed report says, apart from its format. Every string is plain text. */
export interface Outline {
  title: string;
  subtitle: string;
  footer: string;
  language: Language;
  parts: OutlinePart[];
}

/** Hex colours without the #, each pair with a contrast above 4.5 to 1. */
export const TONE_COLOURS: Record<OutlineTone, { text: string; fill: string }> = {
  good: { text: '166534', fill: 'DCFCE7' },
  warning: { text: '854D0E', fill: 'FEF3C7' },
  bad: { text: '991B1B', fill: 'FEE2E2' },
  neutral: { text: '374151', fill: 'F1F3F5' },
};

export const COLOURS = { text: '111827', muted: '565F6E', line: 'DDE1E6', panel: 'F6F7F9', accent: '3346B8' } as const;
