import { expect, test } from 'vitest';
import { spellOutJargon } from './spell-out-jargon.js';

test('German shorthand is spelt out only as a whole word', () => {
  expect(spellOutJargon('AVV-Muster für TOMÁS', 'de')).toBe('Vertrag zur Auftragsverarbeitung (AVV)-Muster für TOMÁS');
});
