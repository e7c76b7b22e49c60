import { z } from 'zod';
import { LANGUAGES, type Language } from '../../../contract/languages.js';
import { readContentFile } from '../../knowledge/read-content-file.js';
import { packagePath } from '../../package-path.js';
import { foldText } from '../../text/fold-text.js';

const form = z.string().min(1);
const schema = z.strictObject({
  multiples: z.record(z.string().regex(/^\d+$/), form),
  currencies: z.record(z.string().length(3), z.strictObject({ form, euros: z.tuple([z.number(), z.number()]) })),
  labels: z.record(z.enum(['employees', 'people', 'turnover', 'balanceSheet', 'other']), form),
  bounds: z.record(
    z.enum(['atMost', 'atLeast', 'under', 'over']),
    z.strictObject({ before: form, after: form.optional() }),
  ),
  range: form,
  yes: form,
  no: form,
  negations: z.record(z.enum(LANGUAGES), form),
});

let loaded: z.infer<typeof schema> | undefined;

export function forms(): z.infer<typeof schema> {
  loaded ??= readContentFile(packagePath('content/decisions/forms.yaml'), schema);
  return loaded;
}

// Chinese has no spaces, and Arabic joins short particles to the front of a word.
export const OPEN = String.raw`(?:(?<![a-z\p{Script=Arabic}])|(?<=(?<!\p{L})[وفبل])|(?![a-z\p{Script=Arabic}]))`;
export const CLOSE = String.raw`(?:(?![a-z\p{Script=Arabic}])|(?<![a-z\p{Script=Arabic}]))`;

export const wholeWord = (pattern: string, flags = 'u'): RegExp => new RegExp(`${OPEN}(?:${pattern})${CLOSE}`, flags);

export const hasNegation = (text: string, language: Language): boolean =>
  wholeWord(forms().negations[language]).test(foldText(text));

export function readYesOrNo(text: string): 'yes' | 'no' | undefined {
  const folded = foldText(text);
  return (['yes', 'no'] as const).find((word) =>
    new RegExp(`^\\P{L}*(?:${forms()[word]})(?:\\P{L}+(?:${forms()[word]}))?[\\s.!。！]*$`, 'u').test(folded),
  );
}
