import type { Profile } from '../../contract/accounts/profile.js';
import type { Memo } from '../answer/answer.js';
import type { Item } from '../answer/draft.js';
import type { Wording } from '../answer/wording.js';

export const TABLE_IDS = [
  'gdpr-applies',
  'nis2-applies',
  'dora-applies',
  'csrd-applies',
  'ccpa-applies',
  'hipaa-applies',
  'sox-applies',
  'cra-applies',
  'dpo-needed',
  'ropa-needed',
  'dpia-needed',
  'ai-class',
  'pci-saq',
  'deadline',
  'fine',
] as const;

/** Besides the facts, it holds `law`, and `asked` while a question is pending. */
export type DecisionMemo = NonNullable<Memo['decision']>;

export interface DecisionQuery {
  /** One of `TABLE_IDS`. */
  table: string;
  text: string;
  wording: Wording;
  /** Those in scope, likeliest first. */
  frameworks: readonly string[];
  /** Those that the text names. */
  countries: readonly string[];
  profile?: Profile;
  now: Date;
  earlier?: DecisionMemo;
}

export interface DecidedAnswer {
  items: Item[];
  /** The replies to the question that it asks, if it is not settled. */
  choices: string[];
  memo: DecisionMemo;
  settled: boolean;
}
