import { timingSafeEqual } from 'node:crypto';
import type { RootKeys } from './open-root-keys.js';

/** The parts stay readable, and must hold no full stop. */
export function signToken(keys: RootKeys, purpose: string, parts: string[]): string {
  const claim = parts.join('.');
  return `${claim}.${keys.digest(`token:${purpose}`, claim).slice(0, 32)}`;
}

/** The parts of a token that was signed for this purpose, and none of any other. */
export function readToken(keys: RootKeys, purpose: string, token: string): string[] {
  const parts = token.split('.').slice(0, -1);
  const [given, expected] = [Buffer.from(token), Buffer.from(signToken(keys, purpose, parts))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? parts : [];
}
