import { LABEL_TYPES, LONGEST_PLACEHOLDER, labelKey, OPENING_BRACKETS } from './placeholder-syntax.js';

export interface StreamRestorer {
  /** Returns the restored text that is ready; what may be the start of a placeholder waits for the next chunk. */
  push(chunk: string): string;
  /** Returns what was still waiting. */
  end(): string;
}

const TYPE_KEYS = LABEL_TYPES.map(labelKey);
const UNFINISHED = new RegExp(String.raw`^(?:\\?[${OPENING_BRACKETS}] ?)?(?:[a-z][\w\\ ٠-٩-]*)?\\?$`, 'i');

function couldStartPlaceholder(tail: string): boolean {
  if (!UNFINISHED.test(tail)) return false;
  const key = labelKey(tail);
  return TYPE_KEYS.some((type) => type.startsWith(key) || new RegExp(`^${type}\\d+[A-Z]{0,4}$`).test(key));
}

function readyLength(text: string): number {
  for (let at = Math.max(0, text.length - LONGEST_PLACEHOLDER); at < text.length; at++) {
    const insideWord = /^[a-z\d]{2}$/i.test(text.charAt(at - 1) + text.charAt(at));
    if (!insideWord && couldStartPlaceholder(text.slice(at))) return at;
  }
  // The last word waits too: cut in two, its second half could pass for a label without brackets.
  return text.length - (/[a-z\d]{1,200}$/i.exec(text.slice(-200))?.[0].length ?? 0);
}

/** However a reply is cut into chunks, the pieces add up to `restore` of the whole. */
export function createStreamRestorer(restore: (text: string) => string): StreamRestorer {
  let waiting = '';
  const release = (length: number): string => {
    const ready = waiting.slice(0, length);
    waiting = waiting.slice(length);
    return restore(ready);
  };
  return {
    push(chunk) {
      waiting += chunk;
      return release(readyLength(waiting));
    },
    end: () => release(waiting.length),
  };
}
