import { z } from 'zod';
import { LANGUAGES } from '../../../contract/languages.js';
import { packagePath } from '../../package-path.js';
import { readContentFile } from '../read-content-file.js';

const code = z.string().regex(/^[A-Z]{2}$|^US-[A-Z]{2}$/);
const list = z.string().transform((text) => text.split(',').map((entry) => entry.trim()));

const schema = z.strictObject({
  laws: z.record(code, z.array(z.string())),
  eea: list,
  names: z.record(code, list),
  demonyms: z.record(code, list),
  endings: list,
  alsoWords: list,
  alsoNames: list,
  before: list,
  after: list,
  joiners: list,
  languageBefore: list,
  languageAfter: list,
  notPlaces: list,
  states: z.record(code, z.partialRecord(z.enum(LANGUAGES), z.string())),
  lacking: z.record(
    z.string(),
    z.strictObject({
      country: code.optional(),
      also: list.default([]),
      shares: list.default([]),
      supplements: z.string().optional(),
    }),
  ),
});

let lists: z.infer<typeof schema> | undefined;

export function placeLists(): z.infer<typeof schema> {
  lists ??= readContentFile(packagePath('content/places.yaml'), schema);
  return lists;
}
