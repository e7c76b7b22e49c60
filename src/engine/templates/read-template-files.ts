import { readFileSync } from 'node:fs';
import { CORE_SCHEMA, load } from 'js-yaml';
import { z } from 'zod';
import type { Language } from '../../contract/languages.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { englishHeadSchema, sharedBlanksSchema, templateIndexSchema, translatedHeadSchema } from './template-schema.js';

export const BLANK = /\{\{([a-z0-9_]+)\}\}/g;

/** The ids of the blanks in a text, in order, with repeats. */
export const blanksIn = (text: string): string[] => [...text.matchAll(BLANK)].map(([, id = '']) => id);

const pathOf = (language: Language, id: string): string => packagePath(`content/templates/${language}/${id}.md`);

function readFile<Head>(path: string, schema: z.ZodType<Head>): Head & { body: string } {
  const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
  const [, head = '', body = ''] = /^---\n(.*?)\n---\n(.*)$/s.exec(text) ?? [];
  if (!head) throw new Error(`${path} does not start with a head between two lines of "---".`);
  const parsed = schema.safeParse(load(head, { filename: path, schema: CORE_SCHEMA }));
  if (!parsed.success) throw new Error(`${path} is not valid:\n${z.prettifyError(parsed.error)}`);
  return { ...parsed.data, body: body.trim() };
}

export const readEnglish = (id: string) => readFile(pathOf('en', id), englishHeadSchema);
export const readTranslation = (language: Language, id: string) => readFile(pathOf(language, id), translatedHeadSchema);
export const readIndex = () => readContentFile(packagePath('content/templates/templates.yaml'), templateIndexSchema);
export const readSharedBlanks = () => readContentFile(packagePath('content/templates/blanks.yaml'), sharedBlanksSchema);
