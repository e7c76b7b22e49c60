import { expect, onTestFinished, test, vi } from 'vitest';
import { indexDocument } from '../../engine/library/index-document.js';
import { OpenLibraries } from './open-libraries.js';

const vectors = { passages: [], headings: [] };
const empty = indexDocument('id', 'name', {
  text: '',
  language: 'en',
  titles: [],
  headings: [],
  passages: [],
  vectors,
});

test('an index outlasts any wait, and gives way only when it is idle and a search needs its room', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const roomForTwo = new OpenLibraries(4);
  const keep = (tenant: string, isSearched: boolean) => roomForTwo.keep(tenant, 'version', empty, { isSearched });
  expect([keep('a', true), keep('ahead', false), keep('b', false)]).toEqual([true, true, false]);
  expect([keep('b', true), keep('c', true)]).toEqual([true, false]);
  vi.advanceTimersByTime(86_400_000);
  expect(roomForTwo.tenantIds()).toEqual(['a', 'b']);
  roomForTwo.noteSearch('a');
  expect([keep('c', false), keep('c', true)]).toEqual([false, true]);
  expect(roomForTwo.tenantIds()).toEqual(['a', 'c']);
  roomForTwo.forget('a');
  expect(keep('d', false)).toBe(true);
});
