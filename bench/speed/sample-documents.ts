import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { REVIEW_EXTENSIONS } from '../../src/contract/limits.js';
import { parseDocument } from '../../src/engine/documents/parse-document.js';
import type { Clause } from '../../src/engine/knowledge/catalogue-schema.js';
import { loadKnowledge } from '../../src/engine/knowledge/knowledge.js';
import { packagePath } from '../../src/engine/package-path.js';
import { readSets } from '../eval/measuring.js';

export interface SampleDocument {
  name: string;
  bytes: Buffer<ArrayBuffer>;
  text: string;
}

const POLICIES = 25;

function section({ title, requirement, points, elements }: Clause, at: number): string {
  const rules = elements.map(({ wording }) => `- ${wording.replace(/[[\]]/g, '')}`);
  return [`${at + 1}. ${title}`, requirement, points.map(({ text }) => text).join(' '), rules.join('\n')].join('\n\n');
}

/** Policies put together from the ISO 27001 catalogue: right for timing, and worthless for judging quality. */
export function ownDocuments(): SampleDocument[] {
  const clauses = loadKnowledge().catalogue('iso-27001')?.clauses ?? [];
  return Array.from({ length: POLICIES }, (_, at) => {
    const own = clauses.filter((_, place) => Math.floor((place * POLICIES) / clauses.length) === at);
    const text = [`${own[0]?.title} policy`, ...own.map(section)].join('\n\n');
    return { name: `policy-${at + 1}.txt`, bytes: Buffer.from(text), text };
  });
}

export async function readDocuments(folder: string): Promise<SampleDocument[]> {
  const documents: SampleDocument[] = [];
  for (const name of readdirSync(folder).sort()) {
    if (!REVIEW_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))) continue;
    const bytes = readFileSync(join(folder, name));
    documents.push({ name, bytes, text: (await parseDocument(new Uint8Array(bytes), name, {})).text });
  }
  if (documents.length === 0) throw new Error(`${folder} holds no ${REVIEW_EXTENSIONS.join(', ')} file.`);
  return documents;
}

/** So many characters of the documents, repeated if they are too few. */
export function textOf(documents: readonly SampleDocument[], length: number): string {
  return ''.padEnd(length, `${documents.map(({ text }) => text).join('\n\n')}\n\n`);
}

export function reviewForm(text: string): FormData {
  const form = new FormData();
  form.set('standard', 'iso-27001');
  form.set('document', new Blob([text]), 'policy.txt');
  return form;
}

/** Evenly spread over the questions that ship, which are repeated if they are too few. */
export function sampleQuestions(count: number): string[] {
  const all = readSets(packagePath('content/eval/questions'), z.object({ question: z.string() })).flatMap(([, rows]) =>
    rows.map(({ question }) => question),
  );
  const step = Math.max(1, all.length / count);
  return Array.from({ length: count }, (_, at) => all[Math.floor(at * step) % all.length] ?? '');
}
