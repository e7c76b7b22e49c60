import type { Models } from '../models/models.js';
import { ModelsUnavailableError } from '../models/models-unavailable-error.js';
import { findPersonalData, type MaskingTerms } from './find-personal-data.js';
import type { MaskedText } from './masked-text.js';
import { MaskingError } from './masking-error.js';
import type { Placeholder } from './placeholder.js';
import { LOOKALIKE, PLACEHOLDER } from './placeholder-syntax.js';
import { createPlaceholderTable } from './placeholder-table.js';
import { storedForm } from './redact-for-storage.js';
import { type PersonalSpan, replaceSpans } from './span.js';

export interface MaskerOptions {
  /** What `placeholders()` gave after the conversation's last turn. */
  placeholders?: readonly Placeholder[];
  terms?: MaskingTerms;
  signal?: AbortSignal;
}

export interface Masked {
  masked: string;
  spans: PersonalSpan[];
}

/** Masks and restores for one conversation or review. Maskers share nothing. */
export interface Masker {
  /** For use on this server. */
  mask(text: string): Promise<Masked>;
  /** Throws a `MaskingError` rather than return text that was not fully searched. */
  maskForProvider(text: string): Promise<MaskedText>;
  /** Labels that this masker never gave out are left as they are. */
  restore(text: string): string;
  /** To be stored, sealed, for the next turn. Holds no secret and no full card number. */
  placeholders(): Placeholder[];
}

export function createMasker(models: Models, options: MaskerOptions = {}): Masker {
  const { terms, signal } = options;
  const table = createPlaceholderTable(options.placeholders);
  const hideLookalikes = (gap: string): string => gap.replace(PLACEHOLDER, (found) => table.labelFor(found, LOOKALIKE));

  async function mask(text: string): Promise<Masked> {
    const spans = await findPersonalData(text, { models, terms, signal, known: table.all() });
    return { masked: replaceSpans(text, spans, table.labelFor, hideLookalikes), spans };
  }

  return {
    mask,
    async maskForProvider(text) {
      try {
        return (await mask(text)).masked as MaskedText;
      } catch (cause) {
        signal?.throwIfAborted();
        if (cause instanceof ModelsUnavailableError) throw cause;
        throw new MaskingError('The search for personal data failed.', { cause });
      }
    },
    restore: (text) => text.replace(PLACEHOLDER, (written) => table.find(written)?.value ?? written),
    placeholders: () => table.all().map((entry) => ({ ...entry, value: storedForm(entry.value, entry.type) })),
  };
}
