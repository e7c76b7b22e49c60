import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { limitConcurrency } from '../../platform/limit-concurrency.js';

/** The base-2 logarithm of scrypt's N, as OWASP ASVS 5.0 asks; better-auth's own default is cheaper. */
const COST = 17;

/** Each hash takes 128 MB and one of Node's four threads, which also read files and look up hosts. */
export const hashQueue = limitConcurrency('password hashes', { running: 2, waiting: 32 });

function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: 8, p: 1, maxmem: 2 ** (cost + 11) };
  return hashQueue(
    () =>
      new Promise((resolve, reject) => {
        scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST, salt, (await derive(password, salt, COST)).toString('hex')].join(':');
}

export async function verifyPassword({ hash, password }: { hash: string; password: string }): Promise<boolean> {
  const [, cost, salt = '', key = ''] = hash.split(':');
  return timingSafeEqual(await derive(password, salt, Number(cost)), Buffer.from(key, 'hex'));
}
