import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { failingTagger, sharedModels } from '../../../test/support/shared-models.js';
import { createMasker } from './create-masker.js';
import { MaskingError } from './masking-error.js';
import { createPlaceholderTable } from './placeholder-table.js';
import { redactForStorage } from './redact-for-storage.js';

const seeded = { seed: 8, numRuns: 500 };
const newMasker = async () => createMasker(await sharedModels());
const FRAGMENTS = [
  ...['ana@example.org', 'ANA@example.org', '+44 20 7946 0958', '4111 1111 1111 1111', '٠٥٠١٢٣٤٥٦٧', 'Surname: Ruiz\n'],
  ...['[EMAIL_1]', 'email_1', '<PHONE 1>', '[LITERAL_1]', 'CARD\\_1', '\\[EMAIL_1\\]', 'EMAIL_', '1', 'b', 'x'],
  ...['[', ']', '<', '\\', ' ', ' ', '\n', '$&', '\u200b', 'ﬁ', 'e\u0301', '😀', '王'],
];
const texts = fc
  .array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...FRAGMENTS) }, fc.string({ unit: 'binary' })), {
    maxLength: 12,
  })
  .map((parts) => parts.join(''));

describe('placeholders', () => {
  test('restoring gives back exactly what was masked', async () => {
    const models = await sharedModels();
    await fc.assert(
      fc.asyncProperty(texts, texts, async (first, second) => {
        const masker = createMasker(models);
        const results = [await masker.mask(first), await masker.mask(second)];
        expect(results.map(({ masked }) => masker.restore(masked))).toEqual([first, second]);
      }),
      { ...seeded, numRuns: 120 },
    );
  });

  test.each(['[email_1]', 'EMAIL_1', '<Email_1>', '{EMAIL 1}', '【EMAIL_1】', '\\[EMAIL\\_1\\]', '[ EMAIL_١ ]'])(
    'a model may write %s',
    async (written) => {
      const masker = await newMasker();
      await masker.mask('ana@example.org');
      expect(masker.restore(`See ${written}, not email 1 or [EMAIL_12].`)).toBe(
        'See ana@example.org, not email 1 or [EMAIL_12].',
      );
    },
  );

  test('one person keeps a number across turns and spellings, and two people never share one', () => {
    const first = createPlaceholderTable();
    expect(first.labelFor('Ana Ruiz', 'PERSON')).toBe('[PERSON_1]');
    const next = createPlaceholderTable(first.all());
    const labels = ['Ana Ruiz', 'ANA RUIZ', 'Ruiz', 'Ana Soto', 'Ana'].map((name) => next.labelFor(name, 'PERSON'));
    expect(labels).toEqual(['[PERSON_1]', '[PERSON_1b]', '[PERSON_1c]', '[PERSON_2]', '[PERSON_3]']);
  });

  test("concurrent tenants never see each other's values", async () => {
    const models = await sharedModels();
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(fc.nat(), { minLength: 2, maxLength: 6 }), async (tenants) => {
        const restored = await Promise.all(
          tenants.map(async (tenant) => {
            const masker = createMasker(models);
            await masker.maskForProvider(`Write to user${tenant}@example.org today.`);
            return masker.restore('[EMAIL_1] [EMAIL_2]');
          }),
        );
        expect(restored).toEqual(tenants.map((tenant) => `user${tenant}@example.org [EMAIL_2]`));
      }),
      { ...seeded, numRuns: 10 },
    );
  });
});

describe('storage', () => {
  const text = 'Card ４１１１ 1111 1111 1234, password: Hunter22x, IBAN DE89 3704 0044 0532 0130 00';
  const stored = 'Card •••• 1234, password: ••••••••, IBAN DE89 3704 0044 0532 0130 00';

  test('keeps no secret and only the end of a card', () => {
    expect(redactForStorage(text)).toBe(stored);
    expect(redactForStorage(stored)).toBe(stored);
  });

  test('nor do the placeholders', async () => {
    const masker = await newMasker();
    await masker.mask(text);
    expect(JSON.stringify(masker.placeholders())).not.toMatch(/Hunter|1111/);
    expect(masker.placeholders().map(({ value }) => value)).toEqual(expect.arrayContaining(['••••••••', '•••• 1234']));
  });
});

test('when the tagger fails, no text passes for masked', async () => {
  const masker = createMasker(await failingTagger());
  await expect(masker.maskForProvider('Ask Ana Ruiz at ana@example.org')).rejects.toThrow(MaskingError);
  await expect(masker.mask('Ask Ana Ruiz at ana@example.org')).rejects.toThrow('out of memory');
});
