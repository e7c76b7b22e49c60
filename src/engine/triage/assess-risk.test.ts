import { expect, test } from 'vitest';
import { assessRisk } from './assess-risk.js';

test('no reason is no risk', () => {
  expect(assessRisk([])).toEqual({ score: 0, priority: 'low', reasons: [], hold: false });
});

test('reasons combine like independent chances', () => {
  expect(assessRisk(['legal_proceedings'])).toMatchObject({ score: 0.65, priority: 'high', hold: true });
  expect(assessRisk(['legal_proceedings', 'own_penalty'])).toMatchObject({ score: 0.86, priority: 'critical' });
});

test('failed claims are held at the default threshold and pass a higher one', () => {
  expect(assessRisk(['unsupported_claims']).hold).toBe(true);
  expect(assessRisk(['unsupported_claims'], 0.7).hold).toBe(false);
});
