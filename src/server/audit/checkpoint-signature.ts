import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { z } from 'zod';
import type { EntryPeople } from '../../contract/audit.js';
import type { Checkpoint } from './tables.js';

/** A checkpoint as JSON, in an export or beside the key. */
export const checkpointSchema = z.object({
  tenantId: z.string(),
  sequence: z.number(),
  hash: z.string(),
  signedAt: z.coerce.date(),
  signature: z.string(),
});

/** What precedes an Ed25519 seed in PKCS #8. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export function signingKeyFrom(seed: Uint8Array): KeyObject {
  return createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, seed]), format: 'der', type: 'pkcs8' });
}

/** The 32 bytes of the public key, in base64url. */
export function publicKeyOf(signingKey: KeyObject): string {
  return createPublicKey(signingKey).export({ format: 'jwk' }).x as string;
}

function signedBytes({ tenantId, sequence, hash, signedAt }: Omit<Checkpoint, 'signature'>): Buffer {
  return Buffer.from(['clauseway-audit-checkpoint/1', tenantId, sequence, hash, signedAt.toISOString()].join('\n'));
}

export function signCheckpoint(signingKey: KeyObject, checkpoint: Omit<Checkpoint, 'signature'>): Checkpoint {
  return { ...checkpoint, signature: sign(null, signedBytes(checkpoint), signingKey).toString('base64url') };
}

function isSignature(publicKey: string, bytes: Buffer, signature: string): boolean {
  try {
    const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x: publicKey }, format: 'jwk' });
    return verify(null, bytes, key, Buffer.from(signature, 'base64url'));
  } catch {
    return false;
  }
}

export function isSignedBy(publicKey: string, checkpoint: Checkpoint): boolean {
  return isSignature(publicKey, signedBytes(checkpoint), checkpoint.signature);
}

/** An export's names are outside the chain, so they are signed apart, bound to the hash of their entry. */
function peopleBytes({ hash, by, to, names }: EntryPeople & { hash: string }): Buffer {
  return Buffer.from(JSON.stringify(['clauseway-audit-people/1', hash, by, to, Object.entries(names).sort()]));
}

export function signPeople(signingKey: KeyObject, entry: EntryPeople & { hash: string }): string {
  return sign(null, peopleBytes(entry), signingKey).toString('base64url');
}

export function arePeopleSigned(
  publicKey: string,
  entry: EntryPeople & { hash: string; peopleSignature: string },
): boolean {
  return isSignature(publicKey, peopleBytes(entry), entry.peopleSignature);
}
