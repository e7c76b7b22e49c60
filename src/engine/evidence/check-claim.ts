import type { CheckReply, CheckRequest } from '../../contract/chat/check.js';
import { plainWords } from '../documents/passages/passage-words.js';
import { splitSentences } from '../documents/passages/split-sentences.js';
import type { Models } from '../models/models.js';
import { claimFrom, judgeClaim, type Reading } from './judge-claim.js';

/** About what the judge reads at once. */
const WINDOW_CHARACTERS = 450;
const WEIGHTIEST_FIRST: Reading['label'][] = ['contradicts', 'states', 'partly', 'plans', 'unrelated'];

/** A long passage is read in runs of whole sentences, so that a denial at its end is not cut off. */
export function windowsOf(text: string): string[] {
  const windows: string[] = [];
  for (const { start, end } of splitSentences(text, { start: 0, end: text.length })) {
    const joined = `${windows.at(-1)} ${text.slice(start, end)}`;
    if (windows.length > 0 && joined.length <= WINDOW_CHARACTERS) windows[windows.length - 1] = joined;
    else windows.push(text.slice(start, end));
  }
  return windows.length > 0 ? windows : [text];
}

export async function checkClaim(
  models: Models,
  { claim, passage, heading }: CheckRequest,
  signal?: AbortSignal,
): Promise<CheckReply> {
  const passages = windowsOf(plainWords(passage)).map((window) => ({ passage: window, heading }));
  const readings = await judgeClaim(models, claimFrom(plainWords(claim)), passages, signal);
  const rank = ({ label }: Reading): number => WEIGHTIEST_FIRST.indexOf(label);
  const [reading] = readings.sort((a, b) => rank(a) - rank(b) || b.chances.states - a.chances.states);
  const { label, chances, doubtful, shortfall } = reading as Reading;
  // A broken limit or a blank is certain, whatever the model thought of the words.
  const isRefuted = shortfall !== undefined && shortfall.code !== 'no_figure';
  return {
    label: label !== 'plans' ? label : shortfall ? 'unrelated' : 'partly',
    score: isRefuted ? 0 : Number(chances.states.toFixed(4)),
    doubtful,
    shortfall: shortfall ?? (label === 'plans' ? { code: 'plan' } : undefined),
  };
}
