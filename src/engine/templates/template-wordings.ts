import { z } from 'zod';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import type { VectorSet } from '../models/stored-vectors.js';
import { packagePath } from '../package-path.js';
import { loadTemplates } from './load-templates.js';

/** A way of asking for a document. It has no id if no template is that document. */
export interface TemplateWording {
  id?: string;
  text: string;
  isTitle?: boolean;
}

const otherDocumentsSchema = z.record(z.enum(LANGUAGES), z.array(z.string()));

export function wordingsIn(language: Language): TemplateWording[] {
  const others = readContentFile(packagePath('content/templates/other-documents.yaml'), otherDocumentsSchema);
  return [
    ...loadTemplates(language).flatMap(({ id, title, wordings }) => [
      { id, text: title, isTitle: true },
      ...wordings.map((text) => ({ id, text })),
    ]),
    ...others[language].map((text) => ({ text })),
  ];
}

export function wordingVectorSet(language: Language): VectorSet {
  const texts = wordingsIn(language).map(({ text }) => text);
  return { name: `templates.${language}`, model: 'multilingual', role: 'query', texts };
}

export const templateVectorSets = (): VectorSet[] => LANGUAGES.map(wordingVectorSet);
