import { expect, test } from 'vitest';
import { urlOf } from './url-of.js';

test.each([
  ['0.0.0.0', 'http://127.0.0.1:3000'],
  ['::', 'http://[::1]:3000'],
  ['192.0.2.7', 'http://192.0.2.7:3000'],
])('a server that listens on %s is opened at %s', (host, url) => expect(urlOf(host, 3000)).toBe(url));
