import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { parseDocument } from '../../src/engine/documents/parse-document.js';
import { type Passage, splitPassages } from '../../src/engine/documents/passages/split-passages.js';
import { type EncodedDocument, encodeDocument } from '../../src/engine/evidence/encode-document.js';
import type { Models } from '../../src/engine/models/models.js';

export interface PolicyText {
  file: string;
  document: Pick<EncodedDocument, 'text' | 'passages'>;
}

export interface Policy extends PolicyText {
  document: EncodedDocument;
}

/** An outside measure is taken on these organisations' documents, so they are never read here. */
const EXCLUDED = ['tailscale', 'rocketchat'];
/** Labelled, but never trained on. */
const KEPT_ASIDE = 'basecamp cds govuknotify govukpay microsoftes npm okbr raven readthedocs swisscovid tuist'.split(
  ' ',
);

const organisationOf = (file: string): string => file.split('-')[0] ?? '';

export const isKeptAside = (file: string): boolean => KEPT_ASIDE.includes(organisationOf(file));

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10);

/** Reviews against these are the most used, so all their elements are trained on. */
const ALWAYS_TRAINED = /^(?:iso-27001|gdpr[a-z-]*):/;
const CLAIMS_PER_ONE_ASIDE = 25;

export const isClaimAside = (claim: string): boolean =>
  !ALWAYS_TRAINED.test(claim) && Number.parseInt(digestOf(claim), 16) % CLAIMS_PER_ONE_ASIDE === 0;

/** Labels name a passage by a digest of its letters, which outlasts changes in how files are read. */
export const passageKey = (words: string): string => digestOf(words.replace(/[^\p{L}]/gu, ''));

export const keyOf = ({ text }: { text: string }, { start, end }: Passage): string =>
  passageKey(text.slice(start, end));

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => /\.\w\w\.md$/.test(file) && !EXCLUDED.includes(organisationOf(file)))
    .sort();

/** Without vectors, since the evidence encoder is itself trained on these. */
export async function readPolicyTexts(folder: string): Promise<PolicyText[]> {
  const policies: PolicyText[] = [];
  for (const file of filesIn(folder)) {
    const read = await parseDocument(readFileSync(join(folder, file)), file, {});
    policies.push({ file, document: { text: read.text, passages: await splitPassages(read) } });
  }
  return policies;
}

/** Reads and encodes a folder of `ORGANISATION-NAME.LANGUAGE.md`. Vectors are kept in `work` for the next run. */
export async function readPolicies(
  models: Models,
  folder: string,
  work: string,
  isWanted = (_file: string): boolean => true,
): Promise<Policy[]> {
  mkdirSync(join(work, 'encoded'), { recursive: true });
  const policies: Policy[] = [];
  for (const file of filesIn(folder).filter(isWanted)) {
    const kept = join(work, 'encoded', file);
    const earlier: EncodedDocument | undefined = existsSync(kept) ? deserialize(readFileSync(kept)) : undefined;
    const read = await parseDocument(readFileSync(join(folder, file)), file, {});
    const document = await encodeDocument(models, read, { earlier });
    writeFileSync(kept, serialize(document));
    policies.push({ file, document });
  }
  return policies;
}
